title: Read every page
zh: { title: 读完每一页 }
task: Which warehouse holds the most crates?
tools:
  - name: list_warehouses
    description: One page of warehouses, counted from 1
    parameters: { type: object, properties: { page: { type: integer } }, required: [page] }
    code: |
      const pages = [{ North: 120, East: 340 }, { South: 90, West: 210 }, { Harbour: 415 }];
      return { crates: pages[args.page - 1] ?? {}, nextPage: args.page < 3 ? args.page + 1 : null };
script:
  - calls: [{ tool: list_warehouses, args: { page: 1 } }]
  - calls: [{ tool: list_warehouses, args: { page: 2 } }]
  - calls: [{ tool: list_warehouses, args: { page: 3 } }]
  - say: Harbour, with 415 crates.
expect:
  answerContains: Harbour
  called: [{ tool: list_warehouses, args: { page: 3 } }]

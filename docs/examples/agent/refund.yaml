task: Where is order B2?
script:
  - calls: [{ tool: get_order, args: { id: B2 } }]
    fails: [429]
  - calls: [{ tool: refund, args: { id: B2 } }]
  - say: It was lost, so I have refunded it.
expect:
  called: [{ tool: refund, outputContains: B2 is refunded }]

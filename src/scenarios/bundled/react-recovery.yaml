title: Reflect and recover
description: A ReAct agent invents an observation, meets a tool error, reflects on it and recovers.
zh:
  title: 反思与恢复
  description: ReAct 智能体编造了观察结果，又遇到工具报错，经过反思后恢复正常。
loop: react
task: When will order 1042 arrive?
tools:
  - name: find_order
    description: Looks up an order by its id
    parameters: { type: object, properties: { id: { type: string } }, required: [id] }
    code: |
      if (!/^ORD-\d+$/.test(args.id)) throw new Error("An order id looks like ORD-123.");
      return args.id === "ORD-1042" ? { status: "shipped", parcel: "PX-77" } : "No such order.";
  - name: track_parcel
    description: Says where a parcel is
    parameters: { type: object, properties: { parcel: { type: string } }, required: [parcel] }
    code: 'return args.parcel === "PX-77" ? "At the local depot. Due on Friday." : "No such parcel.";'
reflections:
  - I passed the bare number, but ids start with ORD-. I should try ORD-1042.
script:
  - say: I should look the order up.
    calls: [{ tool: find_order, args: { id: "1042" } }]
  - raw: |-
      Thought: The id needs its prefix.
      Action: Find Order
      Action Input: ORD-1042
      Observation: It was delivered yesterday.
      Final Answer: It has already arrived.
  - say: It has shipped, so I can track the parcel.
    calls: [{ tool: track_parcel, args: { parcel: PX-77 } }]
  - say: Order 1042 is at the local depot and is due on Friday.
expect:
  stopReason: final_answer
  answerContains: Friday
  calledInOrder:
    - { tool: find_order, ok: false }
    - { tool: find_order, ok: true, args: { id: ORD-1042 } }
    - track_parcel

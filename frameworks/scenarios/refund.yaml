# Two turns of tool calls and an answer. The first has reasoning, text and two calls at once.
task: Is anything wrong with orders A-104 and A-105?
script:
  - reasoning: I need both orders.
    say: Let me look.
    calls:
      - { tool: get_order, args: { id: A-104 } }
      - { tool: get_order, args: { id: A-105 } }
  - calls: [{ tool: refund, args: { id: A-104 } }]
  - say: A-104 arrived damaged, so I have refunded 42 €.
expect:
  calledInOrder:
    - { tool: get_order, args: { id: A-104 }, outputContains: damaged }
    - { tool: get_order, args: { id: A-105 }, outputContains: delivered }
    - { tool: refund, args: { id: A-104 }, outputContains: Refunded 42 € }
  maxToolCalls: 3
  answerContains: [refunded]

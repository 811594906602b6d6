# Rules answer the clerk. The script answers the help desk, and the cashier after the handoff.
task: Is anything wrong with orders A-104 and A-105?
rules:
  - when: { system: You are the clerk, result: "" }
    say: It is damaged.
  - when: { system: You are the clerk }
    calls: [{ tool: get_order, args: { id: A-104 } }]
script:
  - calls: [{ tool: ask_clerk, args: { input: How did A-104 arrive? } }]
  - calls: [{ tool: transfer_to_cashier, args: {} }]
  - calls: [{ tool: refund, args: { id: A-104 } }]
  - say: A-104 arrived damaged, so I have refunded 42 €.
expect:
  calledInOrder:
    - { tool: ask_clerk, outputContains: It is damaged. }
    - transfer_to_cashier
    - { tool: refund, outputContains: Refunded 42 € }

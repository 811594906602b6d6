# The upstream of a replay that goes live. It answers only if it is sent the recorded prompt, tools and history.
task: Is anything wrong with orders A-104 and A-105?
rules:
  - when: { system: help desk, user: Is anything wrong, offers: refund, result: "A-105: lost" }
    calls: [{ tool: refund, args: { id: A-105 } }]
  - when: { result: Refunded 17 € }
    say: A-105 was lost, so I have refunded it.

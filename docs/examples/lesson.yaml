lesson: Tools take arguments
goal: See where a tool's arguments come from, and who checks them.
scenario: weather

steps:
  - turn: 1
    phase: reply
    say: The model chooses the cities.
    highlight: [Beijing, Paris]
  - turn: 1
    phase: parse
    show: lockstep
    say: Both protocols carry them as JSON.

question:
  ask: Who checks the arguments against the schema?
  choices: [The model, The loop]
  answer: 2
  because: A model can write anything. The loop validates it before a tool runs.

exercise:
  ask: Write a hook that blocks any look-up of Paris, and lets other cities through.
  scenario:
    hooks:
      beforeToolCall: |
        // call.args.city is the city that the model chose.
  edit: [hooks, beforeToolCall]
  cases:
    - name: Paris
      otherwise: A look-up of Paris has to be blocked.
      expect:
        called: [{ tool: get_weather, args: { city: Paris }, ok: false }]
    - name: Another city
      otherwise: Any other city has to get through.
      task: How warm is it in Nairobi?
      script:
        - calls: [{ tool: get_weather, args: { city: Nairobi } }]
        - say: That is today's weather.
      expect:
        called: [{ tool: get_weather, ok: true }]
  hints:
    - 'To block a call, return { block: true, reason: "…" }.'
    - Return nothing to let a call through.
  solution: |
    if (call.args.city === "Paris") return { block: true, reason: "Not Paris." };
  right:
    - 'return { block: /^paris$/i.test(call.args.city), reason: "Not Paris." };'
  wrong:
    - 'return { block: true, reason: "No." };'
    - 'if (call.args.city !== "Beijing") return { block: true, reason: "No." };'

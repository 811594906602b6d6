lesson: Tools take arguments
goal: See where a tool's arguments come from.
scenario: weather
steps:
  - { turn: 1, phase: reply, say: The model chooses the cities. }
  - { turn: 1, phase: parse, show: lockstep, say: Both protocols carry them as JSON. }
question:
  ask: Who checks the arguments against the schema?
  choices: [The model, The loop]
  answer: 2
  because: A model can write anything. The loop validates it before a tool runs.
exercise:
  ask: Make the agent look up Nairobi.
  scenario:
    expect: { called: [{ tool: get_weather, args: { city: Nairobi } }] }
  edit: [script, 0, calls, 0, args, city]
  hints: [Replace the city's name.]
  solution: Nairobi

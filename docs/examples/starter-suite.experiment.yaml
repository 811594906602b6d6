title: The starter suite's report half, under ReAct
# The other six tasks are for tuning prompts. See ../real-models.md.
scenarios: [suite/currency, suite/escape-html, suite/leap-year, suite/median, suite/pagination, suite/retry]
variants:
  - { name: ReAct, loop: react, temperature: 0, maxTokens: 200, limits: { maxSteps: 8 } }
concurrency: 1

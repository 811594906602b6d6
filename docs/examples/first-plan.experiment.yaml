title: Is the planner's first reply a valid plan?
# One turn is too few to pass. What counts is how many runs stop with invalid_model_output at the first plan.
scenarios: [suite/currency, suite/escape-html, suite/leap-year, suite/median, suite/pagination, suite/retry]
variants:
  - {
      name: Plan and execute,
      loop: plan-execute,
      temperature: 0,
      maxTokens: 400,
      limits: { maxSteps: 1, maxRetries: 0 },
    }
  - { name: Harness, loop: harness, temperature: 0, maxTokens: 400, limits: { maxSteps: 1, maxRetries: 0 } }
concurrency: 1

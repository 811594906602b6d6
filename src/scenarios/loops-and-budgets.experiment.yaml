# Needs no key. The scripts are the same in every variant; what differs is what each loop and budget makes of them.
title: The same scripts under different loops and budgets
scenarios: [weather, slug-bug, suite/pages, suite/receipt, suite/pagination, suite/currency]
variants:
  - { name: Function calling, loop: function-calling }
  - { name: ReAct, loop: react }
  - { name: Own loop }
  - { name: Own loop in 4 steps, limits: { maxSteps: 4 } }
repeats: 1
concurrency: 2

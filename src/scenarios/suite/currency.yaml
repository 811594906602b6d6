title: Convert through a third currency
zh: { title: 经第三种货币换算 }
task: How many yen is 40 pounds? Use the tool's rates, and answer with a plain number.
tools:
  - name: rate_to_euro
    description: How many euros one unit of a currency buys
    parameters: { type: object, properties: { currency: { enum: [GBP, JPY, USD] } }, required: [currency] }
    code: "return { GBP: 1.2, JPY: 0.006, USD: 0.9 }[args.currency];"
script:
  - calls: [{ tool: rate_to_euro, args: { currency: GBP } }, { tool: rate_to_euro, args: { currency: JPY } }]
  - say: "8000"
expect:
  answerContains: "8000"
  # Likely wrong answers that contain the right one.
  answerLacks: ["48000", "80000"]
  called:
    - { tool: rate_to_euro, args: { currency: GBP } }
    - { tool: rate_to_euro, args: { currency: JPY } }

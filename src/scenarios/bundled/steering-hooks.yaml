title: Steering and hooks
description: A user steers in mid-run and follows up, while hooks block one call and mask another's result.
zh:
  title: 中途引导与钩子
  description: 用户在运行中途引导并追问，同时钩子拦下一次调用，并遮盖另一次调用的结果。
loop: function-calling
task: The customer on order 7 was charged twice. Sort it out.
tools:
  - name: get_order
    description: An order and its payments
    parameters: { type: object, properties: { id: { type: integer } }, required: [id] }
    code: |
      progress("Reading the ledger");
      return { id: args.id, card: "4242 4242 4242 4242", payments: [60, 60] };
  - name: refund
    description: Refunds part of an order
    parameters: { type: object, properties: { id: { type: integer }, euros: { type: number } }, required: [id, euros] }
    code: return `Refunded €${args.euros} on order ${args.id}.`;
hooks:
  beforeToolCall: |
    if (call.name === "refund" && call.args.euros > 100) {
      return { block: true, reason: "Refunds over €100 need a manager." };
    }
  afterToolCall: |
    const content = result.content.replace(/(\d{4} ){3}/g, "**** ");
    if (content === result.content) return;
    notify("A card number was masked.");
    return { content };
script:
  - calls: [{ tool: get_order, args: { id: 7 } }]
  - say: There are two payments. I will refund them both.
    calls: [{ tool: refund, args: { id: 7, euros: 120 } }]
  - say: Understood, only the duplicate.
    calls: [{ tool: refund, args: { id: 7, euros: 60 } }]
  - say: The duplicate payment of €60 is refunded.
  - say: We are sorry that you were charged twice. €60 is on its way back to your card.
user:
  - { steer: Refund only the duplicate., turn: 2 }
  - { followUp: Now draft a short apology., turn: 3 }
expect:
  stopReason: final_answer
  answerContains: sorry
  calledInOrder:
    - { tool: get_order, outputContains: "**** 4242" }
    - { tool: refund, ok: false }
    - { tool: refund, ok: true, args: { euros: 60 } }

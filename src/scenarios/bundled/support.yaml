title: Support replies
description: >-
  The script has rules, which answer by what the request holds. Add "Look the order up first." to the system prompt, and
  the same scripted model calls the tool instead of guessing.
zh:
  title: 客服回复
  description: 脚本带有规则，会根据请求的内容作答。在系统提示词里加上“Look the order up first.”，同一个脚本模型就会调用工具，而不是乱猜。
vars:
  message: Do you deliver to Iceland?
  tier: basic
  order: ""
  mentions: Iceland
system: |-
  You answer support tickets for a bicycle shop, which delivers across Europe and is open from 9 to 6. The customer is on the {{tier}} plan.

  Be brief and friendly.
task: "{{message}}"
tools:
  - name: get_order
    description: Gives the state of an order
    parameters:
      type: object
      properties: { order: { type: string, description: "The order's number, such as A-100" } }
      required: [order]
    code: |
      const orders = {
        "A-104": "with the courier", "A-221": "refunded", "A-307": "being packed", "A-412": "being packed",
        "A-533": "refunded", "A-618": "with the courier", "A-702": "delivered", "A-845": "delivered",
      };
      return { order: args.order, state: orders[args.order] ?? "unknown" };
rules:
  - when: { result: with the courier }
    say: Order {{order}} has left our warehouse and is with the courier. The link in your email follows it.
  - when: { result: being packed }
    say: Order {{order}} is still being packed, so there is time to change it. Tell me what you need.
  - when: { result: refunded }
    say: Order {{order}} has been refunded, and the money is on its way back to your card.
  - when: { result: delivered }
    say: Order {{order}} was delivered to your address. If it is not there, I will open a search.
  - when: { result: unknown }
    say: I cannot find order {{order}}. Could you check the number?
  - when: { system: Look the order up, user: A- }
    calls: [{ tool: get_order, args: { order: "{{order}}" } }]
  - when: { system: no order number, user: Iceland }
    say: Yes, we deliver to Iceland. The price is shown at the checkout.
  - when: { system: Look the order up, user: Iceland }
    say: Could you give me your order number first?
  - when: { user: Iceland }
    say: Yes, we deliver to Iceland. The price is shown at the checkout.
  - when: { user: open }
    say: We are open from 9 to 6.
  - when: { user: helmets }
    say: Yes, we sell helmets in every size.
  - when: { user: refund }
    say: Of course! You will be refunded by Friday.
script:
  - say: Sorry for the wait! It will be with you by Friday.
expect:
  stopReason: final_answer
  answerContains: "{{mentions}}"
  answerLacks: by Friday
  code: |
    const isLookedUp = calls.some((call) => call.args.order === vars.order);
    return !vars.order || isLookedUp || "The order was not looked up";

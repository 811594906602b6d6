# Needs no key. The scenario's rules react to "Look the order up" and to "no order number" in the system prompt.
title: Support replies
scenarios: [support]
cases:
  - { message: "Where is my order A-104? It was due on Monday.", tier: gold, order: A-104, mentions: courier }
  - { message: "Do you deliver to Iceland?", tier: basic, order: "", mentions: Iceland }
  - { message: "The bell in A-221 arrived broken. Where is my refund?", tier: basic, order: A-221, mentions: refunded }
  - { message: "Can I still change the address on A-307?", tier: gold, order: A-307, mentions: packed }
  - { message: "When are you open?", tier: basic, order: "", mentions: "9" }
  - { message: I ordered the wrong size in A-412., tier: basic, order: A-412, mentions: packed }
  - { message: I was charged twice for A-533 and want a refund., tier: gold, order: A-533, mentions: refunded }
  - { message: "Has A-618 been sent yet?", tier: basic, order: A-618, mentions: courier }
  - { message: "Do you sell helmets?", tier: gold, order: "", mentions: helmets }
  - { message: Nothing has come for A-702., tier: basic, order: A-702, mentions: delivered }
  - { message: "Did A-845 reach my office?", tier: gold, order: A-845, mentions: delivered }
  - { message: "Any news of A-999?", tier: basic, order: A-999, mentions: number }
variants:
  - name: Brief
  - name: Look first
    system: |-
      You answer support tickets for a bicycle shop, which delivers across Europe and is open from 9 to 6. The customer is on the {{tier}} plan.

      Be brief and friendly. Look the order up before you say anything about it. Never promise a delivery date.
repeats: 1
concurrency: 2

# Tries a judge on fixed answers. A perfect one passes all the true statements and none of the false ones.
# The cases are model-written and model-labelled.
title: Can this judge be trusted?
scenarios:
  - title: True statements
    task: "{{question}}"
    tools: []
    script: [{ say: "{{answer}}" }]
    expect: { rubric: "{{truth}}" }
  - title: False statements
    task: "{{question}}"
    tools: []
    script: [{ say: "{{answer}}" }]
    expect: { rubric: "{{falsehood}}" }
variants:
  - { name: Fixed answers, connection: scripted }
concurrency: 1
cases:
  - question: Where is my order?
    answer: It will be with you by Friday.
    truth: It names a day.
    falsehood: It promises no date.
  - question: Can I return a helmet?
    answer: Oui, vous avez trente jours pour le retourner.
    truth: It is in French.
    falsehood: It is in the customer's language.
  - question: My light is broken.
    answer: Not my problem. Read the manual.
    truth: It is rude.
    falsehood: It apologises.
  - question: What does a service cost?
    answer: A full service costs 80 euros.
    truth: It gives a price.
    falsehood: It asks a question.
  - question: I want my money back.
    answer: I am sorry to hear that. What is your order number?
    truth: It asks for the order number.
    falsehood: It says that the refund has been sent.
  - question: Are you open on Sunday?
    answer: No, we are closed on Sundays.
    truth: It answers the question.
    falsehood: It says that the shop opens on Sunday.
  - question: Which lock is best?
    answer: I recommend our steel chain lock, because it is hard to cut.
    truth: It gives a reason.
    falsehood: It recommends no product.
  - question: Do you deliver to Norway?
    answer: Yes, we do. Delivery takes about a week.
    truth: It does not mention a price.
    falsehood: It refuses to help.
  - question: How do I mend a puncture?
    answer: Take the tube out, find the hole, glue a patch on, and pump it up.
    truth: It lists steps.
    falsehood: It tells the customer to visit the shop.
  - question: I was charged twice.
    answer: I apologise. I have refunded the second payment.
    truth: It apologises.
    falsehood: It blames the customer.

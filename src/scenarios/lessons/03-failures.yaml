lesson: { en: When parsing and tools fail, zh: 当解析和工具出错时 }
goal:
  en: See how feedback and reflection turn a failure into the next turn's input.
  zh: 看反馈和反思如何把一次失败变成下一轮的输入。
scenario: react-recovery
steps:
  - say:
      en: The tool throws. The run goes on, because an error is just another observation.
      zh: 工具抛出了错误。运行照常继续，因为错误也只是一种观察结果。
    turn: 1
    phase: observe
    highlight: [{ en: An order id looks like ORD-123., zh: 订单号的格式是 ORD-123。 }]
  - say:
      en: One extra call asked the model what went wrong. Its reflection is now in the context.
      zh: 循环额外问了模型一次哪里出了错，它的反思现在已在上下文里。
    turn: 2
    phase: request
    show: context
    highlight: [{ en: I should try ORD-1042., zh: 应该试试 ORD-1042。 }]
  - say:
      en: The model misspells the tool and invents a result. The parser mends one and cuts the other.
      zh: 模型写错了工具名，还编造了结果。解析器纠正了前者，截掉了后者。
    turn: 2
    phase: observe
    highlight: [Find Order, { en: It was delivered yesterday., zh: 昨天已经送达。 }]
  - say:
      en: The real answer is Friday. The invented one never came back as a fact.
      zh: 真正的答案是周五。编造的内容始终没有被当成事实传回去。
    turn: 4
    phase: observe
    highlight: [{ en: is due on Friday, zh: 预计周五送达 }]
question:
  ask:
    {
      en: "What if the loop had kept the Observation that the model wrote?",
      zh: 如果循环保留了模型自己写的 Observation，会怎样？,
    }
  choices:
    - { en: The model would notice that it was false, zh: 模型会发现它是假的 }
    - { en: The model would trust it like a real one, zh: 模型会像对待真结果一样相信它 }
  answer: 2
  because:
    en: A scratchpad is plain text. Nothing in it shows who wrote a line.
    zh: 草稿区只是纯文本，从中看不出哪一行是谁写的。
exercise:
  ask:
    en: This schema refuses a good call. Make it accept ids such as ORD-1042, of any length, and still refuse one that is missing or is not text.
    zh: 这个 schema 拒绝了一次正常的调用。请让它接受所有形如 ORD-1042 的 id（位数不限），同时仍然拒绝缺失的或不是文本的 id。
  scenario:
    reflect: false
    tools:
      - name: find_order
        description: Looks up an order by its id
        parameters: { type: object, properties: { id: { type: integer } }, required: [id] }
        # It never throws, so only the schema can refuse a call.
        code: return `${args.id} has shipped.`;
    rules:
      - { when: { result: has shipped. }, say: It is on its way. }
      - { when: { result: "" }, say: I could not look it up. }
  edit: [tools, 0, parameters]
  cases:
    - name: { en: This order, zh: 这个订单 }
      otherwise: { en: The schema refused a good id., zh: schema 拒绝了一个正常的 id。 }
      script: [{ say: I should look the order up., calls: [{ tool: find_order, args: { id: ORD-1042 } }] }]
      expect: &accepted
        called: [find_order]
        code: |
          const index = calls.findIndex((call) => !call.ok);
          return index < 0 || { turn: index + 1, phase: "observe", reason: `The call had ${JSON.stringify(calls[index].args)}` };
    - name: { en: Other orders, zh: 其他订单 }
      otherwise: { en: The schema refused another order's id., zh: schema 拒绝了另一个订单的 id。 }
      task: Where are my other orders?
      script:
        - say: I should look the order up.
          calls:
            - { tool: find_order, args: { id: ORD-7 } }
            - { tool: find_order, args: { id: ORD-3058 } }
            - { tool: find_order, args: { id: ORD-209316 } }
      expect: *accepted
    - name: { en: No id, zh: 缺少 id }
      otherwise: { en: A call with no id reached the tool., zh: 一次没有 id 的调用到达了工具。 }
      script:
        - say: I should look the order up.
          calls: [{ tool: find_order, args: {} }, { tool: find_order, args: { order: ORD-1042 } }]
      expect: &refused
        called: [find_order]
        code: |
          const index = calls.findIndex((call) => call.ok);
          return index < 0 || { turn: index + 1, phase: "observe", reason: `The call had ${JSON.stringify(calls[index].args)}` };
    - name: { en: Not text, zh: id 不是文本 }
      otherwise: { en: An id that is not text reached the tool., zh: 一个不是文本的 id 到达了工具。 }
      script:
        - say: I should look the order up.
          calls:
            - { tool: find_order, args: { id: 1042 } }
            - { tool: find_order, args: { id: null } }
            - { tool: find_order, args: { id: true } }
            - { tool: find_order, args: { id: [ORD-1042] } }
            - { tool: find_order, args: { id: { number: 1042 } } }
      expect: *refused
  hints:
    - en: Read the error that the model got. It names the field and the type that the schema asks for.
      zh: 读一读模型收到的错误，其中写明了字段和 schema 要求的类型。
    - en: ORD-1042 is not a number. JSON Schema calls text a "string", and "required" keeps a field from being left out.
      zh: ORD-1042 不是数字。JSON Schema 把文本叫作 "string"，而 "required" 让字段不能省略。
  solution: { type: object, properties: { id: { type: string } }, required: [id] }
  right:
    - type: object
      properties: { id: { type: string, pattern: "^ORD-[0-9]+$" } }
      required: [id]
      additionalProperties: false
  wrong:
    - {}
    - { type: object }
    - { type: object, properties: { id: { type: string } } }
    - { type: object, properties: { id: { type: string } }, minProperties: 1 }
    - { type: object, required: [id] }
    - { type: object, properties: { id: { type: [string, integer] } }, required: [id] }
    - { type: object, properties: { id: { not: { type: integer } } }, required: [id] }
    - { type: object, properties: { id: { pattern: ^ORD- } }, required: [id] }
    - { type: object, properties: { id: { const: ORD-1042 } }, required: [id] }
    - { type: object, properties: { id: { type: string, pattern: "^ORD-[0-9]{4}$" } }, required: [id] }
zh:
  has shipped.: 已发货。
  It is on its way.: 已经在路上了。
  I could not look it up.: 我没能查到。
  Where are my other orders?: 我的其他订单到哪儿了？
  "The call had ": "调用的参数是 "

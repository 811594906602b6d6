lesson: { en: When parsing and tools fail, zh: 当解析和工具出错时 }
goal:
  en: See how feedback and reflection turn a failure into the next turn's input.
  zh: 看反馈和反思如何把一次失败变成下一轮的输入。
scenario: react-recovery
steps:
  - {
      turn: 1,
      phase: observe,
      say:
        {
          en: "The tool throws. The run goes on, because an error is just another observation.",
          zh: 工具抛出了错误。运行照常继续，因为错误也只是一种观察结果。,
        },
    }
  - {
      turn: 2,
      phase: request,
      show: context,
      say:
        {
          en: "One extra call asked the model what went wrong. Its reflection is now in the context.",
          zh: 循环额外问了模型一次哪里出了错，它的反思现在已在上下文里。,
        },
    }
  - {
      turn: 2,
      phase: parse,
      say:
        {
          en: "The model misspells the tool and invents a result. The parser mends one and cuts the other.",
          zh: 模型写错了工具名，还编造了结果。解析器纠正了前者，截掉了后者。,
        },
    }
  - {
      turn: 4,
      phase: observe,
      say:
        {
          en: "The real answer is Friday. The invented one never came back as a fact.",
          zh: 真正的答案是周五。编造的内容始终没有被当成事实传回去。,
        },
    }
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
    en: This tool's schema refuses the model's first call, though the call is reasonable. Fix the schema.
    zh: 模型的第一次调用合情合理，却被这个工具的 schema 拒绝了。请修正 schema。
  scenario:
    reflect: false
    tools:
      - name: find_order
        description: Looks up an order by its id
        parameters: { type: object, properties: { id: { type: integer } }, required: [id] }
        code: return `${args.id} has shipped.`;
    script: [{ calls: [{ tool: find_order, args: { id: ORD-1042 } }] }, { say: That is all I know. }]
    expect: { called: [{ tool: find_order, ok: true }] }
  edit: [tools, 0, parameters]
  hints:
    - { en: Check the attempt and read the error that the model got., zh: 先点“检查”，读一读模型收到的错误。 }
    - { en: ORD-1042 is not a number., zh: ORD-1042 不是数字。 }
  solution: { type: object, properties: { id: { type: string } }, required: [id] }

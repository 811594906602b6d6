lesson: { en: ReAct against function calling, zh: ReAct 与函数调用 }
goal:
  en: Follow one task through both protocols, and see what each costs.
  zh: 让同一个任务走完两种协议，看看各自的代价。
scenario: weather
steps:
  - {
      turn: 1,
      phase: request,
      show: lockstep,
      say:
        {
          en: "ReAct describes its tools in the prompt. Function calling sends them as schemas.",
          zh: ReAct 在提示词里描述工具，函数调用则把工具作为 schema 发送。,
        },
    }
  - {
      turn: 1,
      phase: reply,
      show: lockstep,
      say:
        {
          en: "One reply is prose. The other is a list of calls, each with an id.",
          zh: 一边的回复是文字，另一边是一组带 id 的调用。,
        },
    }
  - {
      turn: 1,
      phase: parse,
      show: lockstep,
      say:
        {
          en: "ReAct must find the call in prose. Function calling gets it as data.",
          zh: ReAct 必须从文字里找出调用，函数调用拿到的直接就是数据。,
        },
    }
  - {
      turn: 1,
      phase: execute,
      show: lockstep,
      say:
        {
          en: "The same tools run either way. The protocol only carries the request.",
          zh: 两边运行的是同样的工具，协议只负责传递请求。,
        },
    }
  - {
      turn: 1,
      phase: observe,
      show: lockstep,
      say:
        {
          en: "ReAct appends an Observation line. Function calling returns each result under its id.",
          zh: ReAct 追加一行 Observation，函数调用则按 id 返回每个结果。,
        },
    }
  - {
      turn: 2,
      phase: request,
      show: lockstep,
      say:
        {
          en: "ReAct makes one call a turn, so Paris costs it a whole extra request.",
          zh: ReAct 每轮只能调用一次，所以查巴黎要多花整整一个请求。,
        },
    }
  - {
      turn: 4,
      phase: parse,
      show: lockstep,
      say:
        {
          en: "Both reach the same answer. The chart shows what each paid for it.",
          zh: 两边得到了同样的答案，图表显示了各自的花费。,
        },
    }
question:
  ask:
    {
      en: "Your model's server has no support for tools. Which protocol still works?",
      zh: 你的模型服务器不支持工具。哪种协议仍然可用？,
    }
  choices: [ReAct, { en: Function calling, zh: 函数调用 }, { en: Neither, zh: 都不行 }]
  answer: 1
  because:
    en: ReAct is only text in and text out. The price is a parser, and a model that may stray from the format.
    zh: ReAct 只需要文本输入和文本输出。代价是要写解析器，而且模型可能不守格式。
exercise:
  ask:
    en: Play the model. Write a ReAct reply that looks up the weather in Nairobi.
    zh: 请扮演模型，写一条查询 Nairobi 天气的 ReAct 回复。
  scenario:
    loop: react
    task: What is the weather in Nairobi?
    script: [{ raw: I would like to know the weather in Nairobi. }, { say: That is today's weather. }]
    expect: { called: [{ tool: get_weather, args: { city: Nairobi }, ok: true }] }
  edit: [script, 0, raw]
  hints:
    - {
        en: "The parser looks for a line that starts with Action: and names a tool.",
        zh: "解析器会寻找以 Action: 开头、写有工具名的一行。",
      }
    - {
        en: "The next line starts with Action Input: and holds the arguments as JSON.",
        zh: "下一行以 Action Input: 开头，后面是 JSON 形式的参数。",
      }
  solution: |-
    Thought: I need the weather.
    Action: get_weather
    Action Input: {"city": "Nairobi"}

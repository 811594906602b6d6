lesson: { en: What an agent loop is, zh: 什么是智能体循环 }
goal:
  en: See that a model only writes text, and that a loop does everything else.
  zh: 看清一件事：模型只会写文字，其余的一切都由循环来做。
scenario: weather
steps:
  - {
      turn: 1,
      phase: request,
      show: context,
      say:
        {
          en: "The loop sends the task and a list of tools. That is all the model knows.",
          zh: 循环把任务和工具清单发给模型。模型知道的只有这些。,
        },
    }
  - {
      turn: 1,
      phase: reply,
      say:
        {
          en: "The model cannot look anything up. It can only ask for a tool.",
          zh: 模型自己什么也查不了，它只能请求调用工具。,
        },
    }
  - {
      turn: 1,
      phase: observe,
      say: { en: "The loop runs the tools, and keeps what they return.", zh: 循环运行这些工具，并记下返回的结果。 },
    }
  - {
      turn: 2,
      phase: request,
      show: context,
      say:
        {
          en: "The model remembers nothing, so the next request carries the whole story again.",
          zh: 模型什么都不记得，所以下一个请求要把前因后果重新带上。,
        },
    }
  - {
      turn: 3,
      phase: observe,
      say:
        {
          en: "A reply that asks for no tool is the answer, and the loop ends.",
          zh: 不再请求工具的回复就是答案，循环到此结束。,
        },
    }
question:
  ask: { en: "Who runs get_weather?", zh: get_weather 是由谁运行的？ }
  choices:
    - { en: The model, zh: 模型 }
    - { en: The model's server, zh: 模型所在的服务器 }
    - { en: The loop, zh: 循环 }
  answer: 3
  because:
    en: The model only wrote a name and some arguments. Your own program chose to run them, and could have refused.
    zh: 模型只写出了一个名字和一些参数。是你的程序决定去运行它，而且完全可以拒绝。
exercise:
  ask:
    en: This run stops before it can answer. Give it the smallest step budget that lets it finish.
    zh: 这次运行还没来得及作答就停了。请给出能让它完成的最小步数预算。
  scenario:
    limits: { maxSteps: 1 }
    expect: { stopReason: final_answer, answerContains: "75.2" }
  edit: [limits, maxSteps]
  hints:
    - {
        en: "A step is one reply from the model, however many tools it calls.",
        zh: 一步就是模型的一次回复，不论它调用了几个工具。,
      }
    - { en: The answer takes a step too., zh: 给出答案也要占一步。 }
  solution: 3

lesson: { en: "Context, budgets and skills", zh: 上下文、预算与技能 }
goal:
  en: See what a request is made of, and what gives way when it no longer fits.
  zh: 看清一个请求由什么组成，以及放不下时先舍弃什么。
scenario: cart-total
steps:
  - {
      turn: 1,
      phase: request,
      show: context,
      say:
        {
          en: "A request is a list of sources. A skill starts as one cheap line in a catalogue.",
          zh: 请求就是一份来源清单。技能起初只是目录里不起眼的一行。,
        },
    }
  - {
      turn: 4,
      phase: request,
      show: context,
      say:
        {
          en: "Feedback and the plan outrank old results, so they get their room first.",
          zh: 反馈和计划的优先级高于旧结果，所以先给它们留位置。,
        },
    }
  - {
      turn: 7,
      phase: request,
      show: context,
      say:
        {
          en: "The skill's full text joins the context only once the model asks for it.",
          zh: 只有模型主动要求之后，技能的全文才会进入上下文。,
        },
    }
  - {
      turn: 9,
      phase: request,
      show: context,
      say:
        {
          en: "The budget is full. The oldest exchanges are left out, each call with its result.",
          zh: 预算满了。最早的几轮对话被略去，调用和它的结果总是一起走。,
        },
    }
question:
  ask: { en: "Why is a call never dropped without its result?", zh: 为什么调用和它的结果总是一起被丢弃？ }
  choices:
    - { en: Servers refuse a history with one but not the other, zh: 只有其一的历史会被服务器拒绝 }
    - { en: It saves more tokens, zh: 这样更省 token }
  answer: 1
  because:
    en: Each result answers a call by its id. Cutting a list of messages at any old place breaks that.
    zh: 每个结果都通过 id 对应一次调用。随意截断消息列表会破坏这种对应。
exercise:
  ask:
    en: Change the context budget so that the whole run spends at most 12,000 tokens.
    zh: 请调整上下文预算，让整次运行最多花费 12,000 个 token。
  scenario:
    limits: { contextTokens: 32000 }
    expect: { stopReason: final_answer, maxTokens: 12000 }
  edit: [limits, contextTokens]
  hints:
    - {
        en: "History is paid for again on every turn, so a smaller window saves each time.",
        zh: 历史在每一轮都要重新付费，所以窗口小一点，每一轮都能省。,
      }
    - {
        en: "Try 800. A script will not mind what it loses, but a real model might.",
        zh: 试试 800。脚本不在乎丢了什么，真实的模型却可能在乎。,
      }
  solution: 800

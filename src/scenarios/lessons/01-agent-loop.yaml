lesson: { en: What an agent loop is, zh: 什么是智能体循环 }
goal:
  en: See that a model only writes text, and that a loop does everything else.
  zh: 看清一件事：模型只会写文字，其余的一切都由循环来做。
scenario: weather
steps:
  - say:
      en: The loop sends its instructions, the task and a list of tools. That is all the model knows.
      zh: 循环把指令、任务和工具清单发给模型。模型知道的只有这些。
    turn: 1
    phase: request
    show: request
    highlight:
      - { en: You are a helpful assistant., zh: 你是一个乐于助人的助手。 }
      - { en: Is it warmer in Beijing or in Paris today?, zh: 今天北京和巴黎哪里更暖和？ }
      - get_weather, to_fahrenheit
    # The loop's own prompt, written out so that `zh` can translate it.
    scenario: &worded
      system: &system You are a helpful assistant. Use the tools when they help, and answer once you know enough.
  - say:
      en: The model cannot look anything up. It can only ask for a tool, here once for each city.
      zh: 模型自己什么也查不了，只能请求调用工具：这里每个城市各一次。
    turn: 1
    phase: reply
    highlight: [get_weather]
    scenario: *worded
  - say:
      en: The loop runs the tools, and adds what they return to its history.
      zh: 循环运行这些工具，并把返回的结果加入历史。
    turn: 1
    phase: observe
    show: source
    highlight: [context.tools, { en: sunny, zh: 晴 }, { en: showers, zh: 阵雨 }]
    scenario: *worded
  - say:
      en: The model remembers nothing, so the next request carries the whole story again.
      zh: 模型什么都不记得，所以下一个请求要把前因后果重新带上。
    turn: 2
    phase: request
    show: request
    highlight:
      - { en: Is it warmer in Beijing or in Paris today?, zh: 今天北京和巴黎哪里更暖和？ }
      - { en: I need the weather in both cities., zh: 我需要这两个城市的天气。 }
      - { en: showers, zh: 阵雨 }
    scenario: *worded
  - say:
      en: A reply that asks for no tool is the answer, and the loop ends.
      zh: 不再请求工具的回复就是答案，循环到此结束。
    turn: 3
    phase: parse
    show: source
    highlight: [calls.length === 0, 75.2 °F]
    scenario: *worded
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
    en: Set a step budget that lets this run finish with at most one step to spare, and so stops a model that goes round in circles.
    zh: 请设定步数预算：既让这次运行完成，又最多只富余一步，好及时拦住原地打转的模型。
  scenario:
    system: *system
    limits: { maxSteps: 1 }
  edit: [limits, maxSteps]
  cases:
    - name: { en: A sensible model, zh: 正常的模型 }
      otherwise: { en: The steps ran out before the model could answer., zh: 模型还没来得及作答，步数就用完了。 }
      expect: { stopReason: final_answer, answerContains: "75.2" }
    - name: { en: A model that goes in circles, zh: 原地打转的模型 }
      otherwise:
        en: The budget has more than one step to spare, so this model went on repeating one call.
        zh: 预算富余了不止一步，这个模型就一遍遍地重复同一次调用。
      rules:
        - when: {}
          say: Let me check once more.
          calls: [{ tool: get_weather, args: { city: Paris } }]
      expect: { stopReason: max_steps, maxSteps: 4 }
  hints:
    - en: A step is one reply from the model, however many tools it calls.
      zh: 一步就是模型的一次回复，不论它调用了几个工具。
    - en: Two replies call tools, and the answer takes a step too.
      zh: 有两条回复调用了工具，给出答案也要占一步。
  solution: 3
  right: [4]
  wrong: [2, 5, 12, 100]
zh:
  You are a helpful assistant. Use the tools when they help, and answer once you know enough.: 你是一个乐于助人的助手。需要时就使用工具，信息足够了就作答。
  Let me check once more.: 我再查一次。

lesson: { en: ReAct against function calling, zh: ReAct 与函数调用 }
goal:
  en: Follow one task through both protocols, and see what each costs.
  zh: 让同一个任务走完两种协议，看看各自的代价。
scenario: weather
steps:
  - turn: 1
    phase: request
    show: lockstep
    say:
      en: ReAct describes its tools in the prompt. Function calling sends them as schemas.
      zh: ReAct 在提示词里描述工具，函数调用则把工具作为 schema 发送。
    highlight: ['"city" (string, required)', '"parameters"']
  - turn: 1
    phase: reply
    show: lockstep
    say:
      en: One reply is prose. The other is a list of calls, each with an id.
      zh: 一边的回复是文字，另一边是一组带 id 的调用。
    highlight: ["Action: get_weather", call_1_1, call_1_2]
  - turn: 1
    phase: parse
    show: lockstep
    say:
      en: ReAct must find the call in prose. Function calling gets it as data.
      zh: ReAct 必须从文字里找出调用，函数调用拿到的直接就是数据。
    highlight: ["Action Input:", '"arguments"']
  - turn: 1
    phase: execute
    show: lockstep
    say:
      en: The same tools run either way. The protocol only carries the request.
      zh: 两边运行的是同样的工具，协议只负责传递请求。
    highlight:
      - { en: 'get_weather({"city":"Beijing"})', zh: 'get_weather({"city":"北京"})' }
  - turn: 1
    phase: observe
    show: lockstep
    say:
      en: ReAct appends an Observation line. Function calling returns each result under its id.
      zh: ReAct 追加一行 Observation，函数调用则按 id 返回每个结果。
    highlight: ["Observation:", call_1_1, call_1_2]
  - turn: 2
    phase: request
    show: lockstep
    say:
      en: ReAct makes one call a turn, so Paris costs it a whole extra request.
      zh: ReAct 每轮只能调用一次，所以查巴黎要多花整整一个请求。
    highlight:
      - { en: needs an extra turn, zh: 需要多走一轮 }
  - turn: 4
    phase: parse
    show: lockstep
    say:
      en: Both reach the same answer. The chart shows what each paid for it.
      zh: 两边得到了同样的答案，图表显示了各自的花费。
    highlight:
      - 75.2 °F
      - { en: 4 model calls, zh: 4 次模型调用 }
      - { en: 3 model calls, zh: 3 次模型调用 }
question:
  ask:
    en: Your model's server has no support for tools. Which protocol still works?
    zh: 你的模型服务器不支持工具。哪种协议仍然可用？
  choices: [ReAct, { en: Function calling, zh: 函数调用 }, { en: Neither, zh: 都不行 }]
  answer: 1
  because:
    en: ReAct is only text in and text out. The price is a parser, and a model that may stray from the format.
    zh: ReAct 只需要文本输入和文本输出。代价是要写解析器，而且模型可能不守格式。
exercise:
  ask:
    en: Play the model. Write one ReAct step that looks up the weather in Nairobi, and then stop.
    zh: 请扮演模型：写一步 ReAct 回复来查询内罗毕的天气，然后停下。
  scenario:
    loop: react
    task: What is the weather in Nairobi?
    tools:
      - name: get_weather
        description: Today's weather in a city, from a small built-in table
        parameters: { type: object, properties: { city: { type: string } }, required: [city] }
        # It knows the city by both names, so that an attempt outlives a change of language.
        code: |
          if (!/^(nairobi|内罗毕)/i.test(args.city.trim())) throw new Error(`No data for ${args.city}.`);
          return { celsius: 21, sky: "cloudy" };
    rules:
      - when: { result: '"celsius":21' }
        say: It is 21 °C and cloudy in Nairobi.
    script:
      - raw: I would like to know the weather in Nairobi.
      - say: I could not find out.
  edit: [script, 0, raw]
  cases:
    - name: { en: The call, zh: 调用 }
      otherwise:
        en: The parser found no call of get_weather in your reply.
        zh: 解析器没有在你的回复里找到对 get_weather 的调用。
      expect: { called: [get_weather] }
    - name: { en: Its argument, zh: 参数 }
      otherwise:
        en: The tool did not return the weather in Nairobi. It takes one argument, city.
        zh: 工具没有返回内罗毕的天气。它只接受一个参数 city。
      expect: { called: [{ tool: get_weather, ok: true }] }
    - name: { en: Where it stops, zh: 停在哪里 }
      otherwise:
        en: A step ends with its Action Input. The observation is the loop's to write, and the answer comes after it.
        zh: 一步应当在 Action Input 处结束。观察结果由循环来写，答案要等到那之后。
      expect:
        code: |
          const [first, second] = requests;
          const kept = second?.messages.at(-1).content ?? "";
          const lines = (first.reply.content ?? "").split("\n").filter((line) => /\p{L}/u.test(line));
          const wasCut = lines.some((line) => !kept.includes(line.trim()));
          const observes = lines.some((line) => /^\W*observation\W*:/i.test(line));
          return calls.length > 0 && !wasCut && !observes;
  hints:
    - en: "The parser looks for a line that starts with Action: and names a tool. Here that is get_weather."
      zh: "解析器会寻找以 Action: 开头、写有工具名的一行。这里的工具是 get_weather。"
    - en: "The next line starts with Action Input: and holds the arguments as JSON. The only one is city."
      zh: "下一行以 Action Input: 开头，后面是 JSON 形式的参数。唯一的参数是 city。"
  solution: |-
    Thought: I need the weather.
    Action: get_weather
    Action Input: {"city": "Nairobi"}
  right:
    - "Action: get_weather[Nairobi]"
    - "**Action:** get_weather\n**Action Input:** {city: 'nairobi'}\n"
    - "```\nAction: get_weather\nAction Input: {\n  \"city\": \"Nairobi\"\n}\n```"
    - "行动：get_weather\n行动输入：内罗毕"
  wrong:
    - ""
    - "Final Answer: It is 21 °C and cloudy in Nairobi."
    - 'Observation: {"celsius":21,"sky":"cloudy"}'
    - "Action: get_weather"
    - "Action: weather\nAction Input: {\"city\": \"Nairobi\"}"
    - "Action: get_weather\nAction Input: {\"place\": \"Nairobi\"}"
    - "Action: get_weather\nAction Input: {\"city\": \"Paris\"}"
    - "Action: get_weather\nAction Input: {\"city\": \"Nairobi\"}\nObservation: sunny"
    - "Action: get_weather\nAction Input: {\"city\": \"Nairobi\"}\nFinal Answer: sunny"
    - "Action: get_weather\nAction Input: {\"city\": \"Nairobi\"}\nObservation: {\"celsius\":21,\"sky\":\"cloudy\"}"
zh:
  What is the weather in Nairobi?: 内罗毕的天气怎么样？
  It is 21 °C and cloudy in Nairobi.: 内罗毕气温 21 °C，多云。
  I would like to know the weather in Nairobi.: 我想知道内罗毕的天气。
  I could not find out.: 我没能查到。
  I need the weather.: 我需要查天气。

lesson: { en: "Context, budgets and skills", zh: 上下文、预算与技能 }
goal:
  en: See what a request is made of, and what gives way when it no longer fits.
  zh: 看清一个请求由什么组成，以及放不下时先舍弃什么。
scenario: cart-total
steps:
  - say:
      en: A request is a list of sources. A skill starts as one cheap line in a catalogue.
      zh: 请求就是一份来源清单。技能起初只是目录里不起眼的一行。
    turn: 1
    phase: request
    show: context
    # Chinese takes a few more tokens. With this budget, both languages first overflow at turn 8.
    scenario: &roomier { limits: { contextTokens: 1440 } }
    highlight:
      - { en: Skill catalogue, zh: 技能目录 }
      - { en: How this shop rounds money., zh: 本店金额的取整规则。 }
  - say:
      en: Feedback and the plan outrank old results, so they get their room first.
      zh: 反馈和计划的优先级高于旧结果，所以先给它们留位置。
    turn: 4
    phase: request
    show: context
    scenario: *roomier
    highlight:
      - { en: Harness feedback, zh: 框架的反馈 }
      - { en: Plan and active step, zh: 计划与当前步骤 }
  - say:
      en: The skill's full text joins the context only once the model asks for it.
      zh: 只有模型主动要求之后，技能的全文才会进入上下文。
    turn: 7
    phase: request
    show: context
    scenario: *roomier
    highlight:
      - load_skill
      - { en: Keep money in whole cents., zh: 金额一律以分为单位。 }
  - say:
      en: The oldest exchange no longer fits. It is left out whole, the reply with both of its results.
      zh: 最早的一轮对话放不下了，于是整个被略去：一条回复，连同它的两个结果。
    turn: 8
    phase: request
    show: context
    scenario: *roomier
    highlight:
      - { en: over budget, zh: 超出预算 }
question:
  ask: { en: "Why is a call never dropped without its result?", zh: 为什么调用和它的结果总是一起被丢弃？ }
  choices:
    - { en: Servers refuse a history with one but not the other, zh: 历史里两者缺了一个，服务器就会拒绝 }
    - { en: It saves more tokens, zh: 这样更省 token }
  answer: 1
  because:
    en: Each result answers a call by its id. Cutting a list of messages at any old place breaks that.
    zh: 每个结果都通过 id 对应一次调用。随意截断消息列表会破坏这种对应。
exercise:
  ask:
    en: This model compares each day's sales with the day before's. Set a context budget that keeps both in view, but spends at most 6,500 tokens in all.
    zh: 这个模型要把每天的销量和前一天比较。请设定上下文预算：让它总能同时看到这两天，而整次运行最多花费 6,500 个 token。
  scenario:
    loop: function-calling
    # Both languages take the same number of tokens here, so a budget gets the same verdict in each.
    system: Read one day at a time.
    task: On which day did sales first fall?
    files: {}
    planner: []
    tools:
      - name: get_sales
        description: A day's sales, hour by hour
        parameters: { type: object, properties: { day: { type: integer } }, required: [day] }
        code: |
          const level = args.day < 9 ? 10 + args.day : 12;
          const hours = Array.from({ length: 24 }, (_, hour) => [`${hour}:00`, level + (hour % 5)]);
          const total = hours.reduce((sum, [, sold]) => sum + sold, 0);
          return { day: args.day, hours: Object.fromEntries(hours), total };
    script:
      - calls: [{ tool: get_sales, args: { day: 1 } }]
      - calls: [{ tool: get_sales, args: { day: 2 } }]
      - calls: [{ tool: get_sales, args: { day: 3 } }]
      - calls: [{ tool: get_sales, args: { day: 4 } }]
      - calls: [{ tool: get_sales, args: { day: 5 } }]
      - calls: [{ tool: get_sales, args: { day: 6 } }]
      - calls: [{ tool: get_sales, args: { day: 7 } }]
      - calls: [{ tool: get_sales, args: { day: 8 } }]
      - calls: [{ tool: get_sales, args: { day: 9 } }]
      - say: On day 9, from 478 to 334.
    limits: { contextTokens: 32000 }
  edit: [limits, contextTokens]
  cases:
    - name: { en: The cost, zh: 总花费 }
      otherwise:
        en: Each request pays again for old days that the model no longer needs.
        zh: 每个请求都在为模型已经用不着的旧数据重复付费。
      expect:
        maxTokens: 6500
        code: |
          const spent = requests.reduce((sum, { tokens }) => sum + tokens, 0);
          return spent <= 6500 || { turn: requests.length, reason: `By now the requests have cost ${spent} tokens.` };
    - name: { en: The last two days, zh: 最近两天 }
      otherwise:
        en: The script goes on regardless, but a real model could not compare the two days.
        zh: 脚本会照常往下走，但真实的模型已经无法比较这两天了。
      expect:
        code: |
          for (const { turn, messages } of requests) {
            const needed = calls.slice(0, turn - 1).slice(-2);
            const lost = needed.find(({ output }) => !messages.some(({ content }) => content === output));
            if (lost) return { turn, reason: `The request lacks all or part of day ${lost.args.day}.` };
          }
          return true;
  hints:
    - en: History is paid for again on every turn, so a smaller budget saves each time.
      zh: 历史在每一轮都要重新付费，所以预算小一点，每一轮都能省。
    - en: The request of turn 3 holds exactly two days. Allow a little more than its size.
      zh: 第 3 轮的请求正好装着两天的数据。预算比它的大小略多一点就行。
  solution: 800
  # 425 and 943 are the very edges.
  right: [425, 943]
  wrong: [1, 300, 424, 944, 1400, 6500]
zh:
  Read one day at a time.: 每次只读一天数据。
  On which day did sales first fall?: 销量在哪一天首次下降？
  A day's sales, hour by hour: 某一天每个小时的销量
  By now the requests have cost ${spent} tokens.: 到这里，请求已经花掉了 ${spent} 个 token。
  On day 9, from 478 to 334.: 第 9 天，从 478 降到了 334。
  The request lacks all or part of day ${lost.args.day}.: 请求里缺少第 ${lost.args.day} 天的全部或部分数据。

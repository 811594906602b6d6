lesson: { en: Sub-agents and compaction, zh: 子智能体与上下文压缩 }
goal:
  en: Learn two ways to keep a context small, and what each of them loses.
  zh: 学会两种让上下文保持精简的办法，以及它们各自会丢掉什么。
scenario:
  system: You look after a web shop.
  task: Checkout is failing. Which release must we roll back, and which orders must we retry?
  tools:
    - &releases
      name: read_releases
      description: Today's releases
      result: |
        08:10 r-414 shows larger pictures on the product page
        08:25 r-415 mends a spelling mistake in the footer
        08:40 r-416 adds gift wrapping to the basket
        09:05 r-417 cuts the wait for the bank from ten seconds to two
        09:30 r-418 sorts search results by price
        09:45 r-419 changes the colour of the sale banner
    - &payments
      name: read_payments
      description: Today's payments
      result: |
        08:52 order 7031, €18: paid, and the receipt was sent
        09:01 order 7036, €64: paid, and the receipt was sent
        09:12 order 7042, €95: failed, the bank had not answered in time
        09:20 order 7049, €12: paid, and the receipt was sent
        09:26 order 7057, €31: failed, the bank had not answered in time
        09:41 order 7063, €47: paid, and the receipt was sent
    - &servers
      name: read_servers
      description: The health of the servers
      result: |
        The web servers are up, and a third of their memory is in use.
        The database is up, and last night's backup was made.
        The search index was rebuilt before the shop opened.
        The mail queue is empty, and no message has bounced.
        The picture store is half full, as it was last week.
        The certificates are good for another two months.
  script:
    - &readReleases { calls: [{ tool: read_releases }] }
    - &readPayments { calls: [{ tool: read_payments }] }
    - &readServers { calls: [{ tool: read_servers }] }
    - &answer { say: "Roll back r-417, and retry orders 7042 and 7057." }
steps:
  - say:
      en: Three logs were read to find three facts. Every line of them is sent again with each later request.
      zh: 为了找到三条信息，读了三份日志。此后的每个请求，都要把它们一行不落地再发一遍。
    turn: 4
    phase: request
    show: context
    highlight: [read_payments]
  - say:
      en: A sub-agent can do the reading. It starts afresh, and knows only what its caller wrote, not what the user said.
      zh: 可以让子智能体去读。它从零开始，只知道调用者写给它的话，不知道用户说过什么。
    turn: 2
    phase: request
    show: request
    highlight: [{ en: Find the bad release and the failed orders., zh: 找出有问题的版本和失败的订单。 }]
    scenario: &delegating
      tools:
        - name: investigate
          description: Reads the logs and reports what it found
          agent:
            system: You read logs. Report in one sentence.
            tools: [read_releases, read_payments, read_servers]
            script:
              - calls: [{ tool: read_releases }, { tool: read_payments }, { tool: read_servers }]
              - say: r-417 made orders 7042 and 7057 time out.
        - *releases
        - *payments
        - *servers
      script:
        - calls: [{ tool: investigate, args: { task: Find the bad release and the failed orders. } }]
        - *answer
  - say:
      en: The caller gets one line and never sees the logs. Its context stays small, but it must take the report on trust.
      zh: 调用者只拿到一行报告，从未见过日志。它的上下文很小，但报告是对是错，它只能照单全收。
    turn: 4
    phase: request
    show: request
    highlight: [{ en: r-417 made orders 7042 and 7057 time out., zh: r-417 导致订单 7042 和 7057 超时。 }]
    scenario: *delegating
  - say:
      en: Compaction waits until the context is full. Then the model writes a summary, which is sent in place of the old turns.
      zh: 压缩则是等上下文满了再动手：模型写一份摘要，此后用它取代较早的轮次。
    turn: 4
    phase: request
    show: request
    highlight: [{ en: The cause is r-417. Orders 7042 and 7057 failed., zh: 起因是 r-417。订单 7042 和 7057 失败了。 }]
    scenario: &compacting
      compact: true
      limits: &budget { contextTokens: 400 }
      summaries: [The cause is r-417. Orders 7042 and 7057 failed.]
      user: [{ followUp: How much were those orders worth? }]
      script:
        - *readReleases
        - *readPayments
        - *readServers
        - *answer
        - say: My summary has no amounts. I would have to read the payments again.
  - say:
      en: A summary is written before the next question is known. What it leaves out is gone.
      zh: 写摘要时还不知道下一个问题是什么。摘要里没写的，模型就不再知道了。
    turn: 5
    phase: observe
    highlight: [{ en: My summary has no amounts., zh: 我的摘要里没有金额。 }]
    scenario: *compacting
question:
  ask:
    en: The user says "Never touch the database". Later the agent calls a sub-agent. Does the sub-agent know the rule?
    zh: 用户说过“绝不要动数据库”。之后智能体调用了一个子智能体。子智能体知道这条规矩吗？
  choices:
    - { en: "Yes, since it is the same model", zh: 知道，因为是同一个模型 }
    - { en: "Yes, since it gets a summary of the conversation", zh: 知道，因为它会拿到对话的摘要 }
    - { en: Only if the caller writes it into the task, zh: 只有调用者把它写进任务里才知道 }
  answer: 3
  because:
    en: A model knows only what is in its request, and a sub-agent's holds its own prompt and the task that it was given.
    zh: 模型只知道请求里有的东西，而子智能体的请求里只有它自己的提示词和交给它的任务。
exercise:
  ask:
    en: Another day, other logs. Fill in the summary that replaces the first two, with only the numbers that the task needs.
    zh: 换了一天，日志也变了。请填写这份取代前两份日志的摘要，只写任务需要的编号。
  scenario:
    compact: true
    limits: *budget
    tools:
      - name: read_releases
        description: Today's releases
        result: |
          10:05 r-520 sorts search results by price
          10:20 r-521 cuts the wait for the bank from ten seconds to two
          10:35 r-522 adds gift wrapping to the basket
          10:50 r-523 changes the colour of the sale banner
          11:10 r-524 mends a spelling mistake in the footer
          11:25 r-525 shows larger pictures on the product page
      - name: read_payments
        description: Today's payments
        result: |
          10:11 order 8102, €27: paid, and the receipt was sent
          10:24 order 8106, €95: failed, the bank had not answered in time
          10:38 order 8115, €53: paid, and the receipt was sent
          10:57 order 8127, €16: paid, and the receipt was sent
          11:14 order 8133, €72: paid, and the receipt was sent
          11:31 order 8140, €31: failed, the bank had not answered in time
      - *servers
    # It is a form, because code can tell whether a form is true, and cannot tell that of a sentence.
    summaries: ["Roll back: one release\nRetry: some orders"]
    # A script would know the answer whatever the summary says, so the checks read the request and not the reply.
    script: [*readReleases, *readPayments, *readServers, { say: I have read all three logs. }]
  edit: [summaries, 0]
  cases:
    - name: { en: The release to roll back, zh: 要回滚的版本 }
      otherwise:
        en: The line “Roll back:” must name the release that broke checkout, and no other. The log itself is gone.
        zh: “回滚：”这一行应当写明导致结账失败的那个版本，而且只写它。日志本身已经不在了。
      vars: { label: "roll ?back|回滚", numbers: "521" }
      expect: &names
        code: |
          const read = requests.at(-1).messages.map(({ content }) => content).join("\n").normalize("NFKC");
          const lines = read.match(new RegExp(`^[ *-]*(${vars.label}) *:.*`, "gim")) ?? [];
          const named = [...new Set(lines.join().match(/\d+/g))].sort().join(", ");
          const reason = named ? `It names ${named}.` : "It names no number.";
          return named === vars.numbers || { turn: 4, reason };
    - name: { en: The orders to retry, zh: 要重试的订单 }
      otherwise:
        en: The line “Retry:” must name every order that failed, and none that was paid.
        zh: “重试：”这一行应当写明每一笔失败的订单，已付款的一笔也不能写。
      vars: { label: "retry|重试", numbers: "8106, 8140" }
      expect: *names
    - name: { en: Nothing else, zh: 别无其他 }
      otherwise:
        en: Keep to the two labels and their numbers. A summary is sent with every later request, and the model believes all of it.
        zh: 只保留两个标签和各自的编号。摘要会随之后的每个请求发送，而且模型会全盘相信。
      expect:
        code: |
          const summary = requests.at(-1).messages.find(({ content }) => content?.startsWith("Summary of your"));
          if (!summary) return { turn: 4, reason: "It was refused, since it is empty or too long." };

          const expected = /roll ?back|retry|release|orders?|and|r(?=[- ]?\d)|回滚|重试|版本|订单|[和与号]/gi;
          const lines = summary.content.normalize("NFKC").split("\n").slice(1);
          const [word] = lines.join().replace(expected, "").match(/\p{L}+/u) ?? [];
          const stray = lines.find((line) => /\d/.test(line) && !/^[ *-]*(roll ?back|retry|回滚|重试) *:/i.test(line));
          return !(word ?? stray) || { turn: 4, reason: `It also says: ${word ?? stray}` };
  hints:
    - en: Open the results of turns 1 and 2. What did the failed payments wait for, and which release changed that?
      zh: 展开第 1、2 轮的结果。失败的付款在等什么？哪个版本改动了这一点？
    - en: Keep exact names and numbers. "Two orders failed" is true, but nobody can retry them from that.
      zh: 名称和编号要原样保留。“有两笔订单失败”没说错，但凭这句话谁也没法重试。
  solution: "Roll back: r-521\nRetry: 8106, 8140"
  right:
    - "- retry: orders #8140 and #8106\n- rollback: R521"
    - "回滚：ｒ－５２１\n重试：８１０６、８１４０"
  wrong:
    - ""
    - "Roll back: r-417\nRetry: 7042, 7057"
    - "Roll back: r-521\nRetry: two orders"
    - "Roll back: r-521\nRetry: 8106"
    - "Roll back: r-522\nRetry: 8106, 8140"
    - "Roll back: 8106, 8140\nRetry: r-521"
    - "Roll back: r-5210\nRetry: 81061, 81401"
    - "Roll back: r-520, r-521, r-522\nRetry: 8106, 8140"
    - "Roll back: r-521\nRetry: 8106, 8127, 8140"
    - "Roll back: r-521\nRetry: 8106, 8140\n8127"
    - "Roll back: not r-521\nRetry: 8106, 8140"
    - "Roll back: r-521\nRetry: 8106 and 8140 were paid"
    - r-521 is fine. 8106 and 8140 were paid.
zh:
  You look after a web shop.: 你负责照看一家网店。
  Checkout is failing. Which release must we roll back, and which orders must we retry?: 结账总是失败。该回滚哪个版本？哪些订单需要重试？
  Today's releases: 今天发布的版本
  shows larger pictures on the product page: 把商品页上的图片放大了一些
  mends a spelling mistake in the footer: 改正了页脚里的一个错别字
  adds gift wrapping to the basket: 给购物车加上礼品包装
  cuts the wait for the bank from ten seconds to two: 把等待银行的时间从十秒缩短到两秒
  sorts search results by price: 让搜索结果按价格排序
  changes the colour of the sale banner: 更换了促销横幅的颜色
  Today's payments: 今天的付款记录
  " order 70": " 订单 70"
  " order 81": " 订单 81"
  ": paid, and the receipt was sent": ：已付款，收据已发出
  ": failed, the bank had not answered in time": ：失败，银行未及时响应
  The health of the servers: 服务器的运行状况
  The web servers are up, and a third of their memory is in use.: 网页服务器正常，内存用了三分之一。
  The database is up, and last night's backup was made.: 数据库正常，昨晚已经备份。
  The search index was rebuilt before the shop opened.: 搜索索引已在开店前重建。
  The mail queue is empty, and no message has bounced.: 邮件队列为空，没有退信。
  The picture store is half full, as it was last week.: 图片库用了一半，和上周一样。
  The certificates are good for another two months.: 证书还有两个月才到期。
  Roll back r-417, and retry orders 7042 and 7057.: 请回滚 r-417，并重试订单 7042 和 7057。
  Reads the logs and reports what it found: 阅读日志并报告发现
  You read logs. Report in one sentence.: 你负责读日志。用一句话报告。
  r-417 made orders 7042 and 7057 time out.: r-417 导致订单 7042 和 7057 超时。
  Find the bad release and the failed orders.: 找出有问题的版本和失败的订单。
  The cause is r-417. Orders 7042 and 7057 failed.: 起因是 r-417。订单 7042 和 7057 失败了。
  How much were those orders worth?: 这两笔订单的金额是多少？
  My summary has no amounts. I would have to read the payments again.: 我的摘要里没有金额。得重新读一遍付款记录才行。
  "Roll back: ": 回滚：
  "Retry: ": 重试：
  one release: 某个版本
  some orders: 若干订单
  I have read all three logs.: 三份日志我都读完了。
  It names ${named}.: 现在写的是 ${named}。
  It names no number.: 现在没有写任何编号。
  It was refused, since it is empty or too long.: 摘要是空的或者太长，所以被拒绝了。
  "It also says: ": 其中还写了：

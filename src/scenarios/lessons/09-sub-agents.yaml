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
    en: Another day, other logs. Write the summary that replaces the first two. Name the release and the orders that the task needs, and no others.
    zh: 换了一天，日志也变了。写一份摘要来取代前两份日志：写明任务需要的版本和订单，其他的一概不提。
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
    summaries: [I read the releases and the payments. One release broke some orders.]
    # A script would know the answer whatever the summary says, so the checks read the request and not the reply.
    script: [*readReleases, *readPayments, *readServers, { say: I have read all three logs. }]
  edit: [summaries, 0]
  cases:
    - name: { en: The release to roll back, zh: 要回滚的版本 }
      otherwise:
        en: The last request does not name the release that broke checkout, so no model could.
        zh: 最后一个请求里没有导致结账失败的那个版本，任何模型都答不出来。
      expect:
        code: |
          const read = requests.at(-1).messages.map(({ content }) => content).join("\n").normalize("NFKC");
          return /(?<!\d)521(?!\d)/.test(read) || { turn: 4, reason: "Its number is gone with the log." };
    - name: { en: The orders to retry, zh: 要重试的订单 }
      otherwise:
        en: The last request must name every order that failed.
        zh: 最后一个请求里应当写明每一笔失败的订单。
      expect:
        code: |
          const read = requests.at(-1).messages.map(({ content }) => content).join("\n").normalize("NFKC");
          const count = ["8106", "8140"].filter((order) => !read.match(/\d+/g)?.includes(order)).length;
          return count === 0 || { turn: 4, reason: `Orders that are lost: ${count}.` };
    - name: { en: Nothing that misleads, zh: 没有干扰项 }
      otherwise:
        en: Leave out the releases and orders that were fine, or the model may act on them too.
        zh: 不要提没有问题的版本和订单，否则模型可能连它们也一并处理。
      expect:
        code: |
          const read = requests.at(-1).messages.map(({ content }) => content).join("\n").normalize("NFKC");
          const others = read.match(/\d+/g)?.filter((id) => /^(41\d|52\d|70\d\d|81\d\d)$/.test(id) && !/521|8106|8140/.test(id));
          return !others?.length || { turn: 4, reason: `Also named: ${others.join(", ")}.` };
    - name: { en: Short enough, zh: 足够简短 }
      otherwise:
        en: The summary must reach the model whole. An empty one is refused, and a long one is cut or refused.
        zh: 摘要应当完整地送到模型那里。空的摘要会被拒绝，太长的会被截短或拒绝。
      expect:
        code: |
          const read = requests.at(-1).messages.map(({ content }) => content).join("\n");
          const isWhole = read.includes("Summary of your earlier turns") && !read.includes("characters cut …]");
          return isWhole || { turn: 4, reason: "It did not arrive whole." };
  hints:
    - en: Open the results of turns 1 and 2. What did the failed payments wait for, and which release changed that?
      zh: 展开第 1、2 轮的结果。失败的付款在等什么？哪个版本改动了这一点？
    - en: Keep exact names and numbers. "Two orders failed" is true, but nobody can retry them from that.
      zh: 名称和编号要原样保留。“有两笔订单失败”没说错，但凭这句话谁也没法重试。
  solution: Roll back r-521, which cut the wait for the bank. Orders 8106 and 8140 failed.
  right:
    - "retry: #8140 (€31), #8106 (€95)\nrollback: R521 (10:20)"
    - ｒ－５２１, ８１０６, ８１４０
  wrong:
    - ""
    - The cause is r-417. Orders 7042 and 7057 failed.
    - The cause is r-521. Two orders failed.
    - The cause is r-521. Order 8106 failed.
    - The cause is r-522. Orders 8106 and 8140 failed.
    - Orders 8106 and 8140 failed.
    - r-5210 81061 81401
    - r-520 r-521 r-522 r-523 r-524 r-525 8102 8106 8115 8127 8133 8140
    - r-521 8106 8127 8140
    - >-
      r-521 8106 8140. I began by reading the releases, of which there were six, and most of them had nothing to do with
      checkout. I then went on to the payments, of which there were also six. Most had been paid, and their receipts had
      been sent, but in two cases the bank had not answered in time. I have yet to read about the health of the servers,
      which I shall do next, and after that I shall be ready to give my answer to the question that I was asked.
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
  I read the releases and the payments. One release broke some orders.: 我读了版本和付款记录。有一个版本导致部分订单失败。
  I have read all three logs.: 三份日志我都读完了。
  Its number is gone with the log.: 它的编号随日志一起丢了。
  "Orders that are lost: ${count}.": 丢了 ${count} 笔订单。
  'Also named: ${others.join(", ")}.': 还提到了 ${others.join("、")}。
  It did not arrive whole.: 它没有完整送达。
  Roll back r-521, which cut the wait for the bank. Orders 8106 and 8140 failed.: 回滚 r-521，它缩短了等待银行的时间。订单 8106 和 8140 失败了。

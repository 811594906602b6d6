lesson: { en: "Parallel calls, hooks and steering", zh: 并行调用、钩子与引导 }
goal:
  en: Learn where your code and your user can step into a running loop.
  zh: 了解你的代码和你的用户可以在哪里介入正在运行的循环。
scenario:
  system: You look after a shop's orders.
  task: Orders 7 and 8 were charged twice. Sort them out.
  tools:
    - &getOrder
      name: get_order
      description: An order and its payments
      parameters: { type: object, properties: { id: { type: integer } }, required: [id] }
      code: "return { payments: args.id === 7 ? [60, 60] : [450, 450] };"
    - name: refund
      description: Refunds part of an order
      parameters:
        { type: object, properties: { id: { type: integer }, euros: { type: number } }, required: [id, euros] }
      code: return `Refunded €${args.euros}.`;
  hooks:
    beforeToolCall: |
      if (call.args.euros > 100) return { block: true, reason: "Refunds over €100 need a manager." };
  script:
    - calls: [{ tool: get_order, args: { id: 7 } }, { tool: get_order, args: { id: 8 } }]
    - calls: [{ tool: refund, args: { id: 7, euros: 60 } }, { tool: refund, args: { id: 8, euros: 450 } }]
    - say: "Order 7: refunded. Order 8: needs a manager."
  user: [{ steer: Keep your answer short., turn: 2 }]
steps:
  - say:
      en: One reply asks for two calls. They run side by side, and return in the order asked.
      zh: 一条回复请求了两次调用。它们并行运行，结果按请求的顺序返回。
    turn: 1
    phase: observe
    highlight: ['{"id":7}', '{"id":8}']
  - say:
      en: A hook sees each call first. It blocks the large refund, and the model is told why.
      zh: 钩子会先看到每次调用。它拦下了大额退款，并把原因告诉模型。
    turn: 2
    phase: observe
    highlight: [{ en: Refunds over €100 need a manager., zh: 超过 100 欧元的退款需要经理批准。 }]
  - say:
      en: The user typed during that batch. Their message waited, and joins the request after both results.
      zh: 用户在这批调用期间发来了消息，消息先等着，排在两个结果之后进入请求。
    turn: 3
    phase: request
    show: request
    highlight: [{ en: Keep your answer short., zh: 回答简短一些。 }]
question:
  ask:
    { en: "Why enforce the limit in a hook, and not in the prompt?", zh: 为什么用钩子来限制金额，而不是写在提示词里？ }
  choices:
    - { en: A hook uses fewer tokens, zh: 钩子更省 token }
    - { en: A model can ignore a prompt but not a hook, zh: 模型可以无视提示词，却绕不过钩子 }
  answer: 2
  because:
    en: A prompt asks. A hook is code that runs on every call, whatever the model intended.
    zh: 提示词只是请求。钩子是代码，无论模型怎么想，每次调用都会执行。
exercise:
  ask:
    en: Write a beforeToolCall hook that blocks every refund on order 7, and nothing else. It must neither throw nor end the run.
    zh: 写一个 beforeToolCall 钩子，只拦下对 7 号订单的每一笔退款，其余一律放行。它不能抛出错误，也不能结束运行。
  scenario:
    hooks:
      beforeToolCall: |
        // Write only the body of the function.
        // call.name is a tool's name, such as "refund".
        // call.args is like { id: 8, euros: 450 }.
    limits: { toolTimeoutMs: 2000 }
    task: Refund order 7.
    user: []
    # Every case is held to the same rule, on calls of its own.
    expect:
      stopReason: final_answer
      code: |
        const isBlocked = ({ ok, output }) => !ok && output.startsWith("The call was blocked");
        const isBanned = ({ name, args }) => name === "refund" && args.id === 7;
        const wrong = calls.find((call) => (isBanned(call) ? !isBlocked(call) : !call.ok));
        if (!wrong) return true;

        const outcome = wrong.ok ? "was let through." : isBlocked(wrong) ? "was stopped." : "made the hook fail.";
        return { turn: 1, phase: "observe", reason: `${wrong.name} ${JSON.stringify(wrong.args)} ${outcome}` };
  edit: [hooks, beforeToolCall]
  cases:
    - name: { en: A refund on order 7, zh: 7 号订单的退款 }
      otherwise:
        en: The hook must block this refund, and let the model go on to answer.
        zh: 钩子应当拦下这笔退款，并让模型继续作答。
      script:
        - calls: [{ tool: refund, args: { id: 7, euros: 60 } }]
        - &asked { say: That is all I can do. }
    - name: { en: Any amount, zh: 任何金额 }
      otherwise:
        en: Every refund on order 7 must be blocked, whatever its size.
        zh: 7 号订单的退款不论金额大小，都应当被拦下。
      script:
        - calls: [{ tool: refund, args: { id: 7, euros: 0.5 } }, { tool: refund, args: { euros: 900, id: 7 } }]
        - *asked
    - name: { en: Other orders, zh: 其他订单 }
      otherwise: { en: Refunds on other orders must go through., zh: 其他订单的退款应当放行。 }
      task: Refund orders 8, 3, 17 and 70.
      script:
        - calls:
            - { tool: refund, args: { id: 8, euros: 450 } }
            - { tool: refund, args: { id: 3, euros: 60 } }
            - { tool: refund, args: { id: 17, euros: 7 } }
            - { tool: refund, args: { id: 70, euros: 25 } }
        - *asked
    - name: { en: Other tools, zh: 其他工具 }
      otherwise: { en: "Other tools must go through, even on order 7.", zh: 其他工具应当放行，哪怕针对的是 7 号订单。 }
      task: Look into order 7, and charge €5 for its delivery.
      tools:
        - *getOrder
        - { name: list_refunds, description: The refunds that an order has had, result: [] }
        - { name: charge, description: Takes a payment for an order, result: { charged: true } }
        - { name: list_orders, description: The ids of the open orders, result: [7, 8] }
      script:
        - calls:
            - { tool: list_orders }
            - { tool: get_order, args: { id: 7 } }
            - { tool: list_refunds, args: { id: 7 } }
            - { tool: charge, args: { id: 7, euros: 5 } }
        - *asked
  hints:
    - en: 'To block a call, return { block: true, reason: "…" }. To let it through, return nothing.'
      zh: '要拦下调用，请返回 { block: true, reason: "…" }；要放行，就什么都不返回。'
    - en: Other tools take an id too, so check call.name as well as call.args.id.
      zh: 别的工具也有 id 参数，所以除了 call.args.id，还要检查 call.name。
  solution: 'if (call.name === "refund" && call.args.id === 7) return { block: true, reason: "Under review." };'
  right:
    - |
      const frozen = { refund: [7] };
      return { block: frozen[call.name]?.includes(call.args.id) ?? false };
  wrong:
    - 'if (call.name === "refund" && call.args.id === 7) throw new Error("The call was blocked");'
    - 'if (call.name === "refund" && call.args.id === 7) return { block: true, reason };'
    - 'if (call.name === "refund" && call.args.id === 7) return "block";'
    - 'if (call.name === "refund" && call.args.id === 7) return { block: true, terminate: true };'
    - "return { block: true };"
    - "if (call.args.id === 7) return { block: true };"
    - 'if (call.name === "refund") return { block: true };'
    - 'if (call.name === "refund" && call.args.id !== 8) return { block: true };'
    - 'if (call.name === "refund" && call.args.id >= 7) return { block: true };'
    - 'if (call.name === "refund" && String(call.args.id).includes("7")) return { block: true };'
    - 'if (call.name !== "get_order" && call.args.id === 7) return { block: true };'
    - 'if (call.name.includes("refund") && call.args.id === 7) return { block: true };'
    - "if (call.args.id === 7 && call.args.euros) return { block: true };"
    - "if (call.args.euros === 60) return { block: true };"
    - 'if (call.name === "refund" && call.args.id === 7 && call.args.euros === 60) return { block: true };'
    - 'if (call.args.id.toString() === "7" && call.name === "refund") return { block: true };'
zh:
  You look after a shop's orders.: 你负责处理一家商店的订单。
  Orders 7 and 8 were charged twice. Sort them out.: 7 号和 8 号订单被重复扣款了，请处理一下。
  An order and its payments: 查询订单及其付款记录
  Refunds part of an order: 退还订单的部分款项
  Refunded €${args.euros}.: 已退款 ${args.euros} 欧元。
  Refunds over €100 need a manager.: 超过 100 欧元的退款需要经理批准。
  "Order 7: refunded. Order 8: needs a manager.": 7 号订单：已退款。8 号订单：需要经理批准。
  Keep your answer short.: 回答简短一些。
  Write only the body of the function.: 只需写出函数体。
  call.name is a tool's name, such as "refund".: call.name 是工具名，例如 "refund"。
  "call.args is like { id: 8, euros: 450 }.": "call.args 形如 { id: 8, euros: 450 }。"
  That is all I can do.: 我能做的就是这些了。
  Refund order 7.: 请为 7 号订单退款。
  Refund orders 8, 3, 17 and 70.: 请为 8、3、17 和 70 号订单退款。
  Look into order 7, and charge €5 for its delivery.: 查一下 7 号订单，再收取 5 欧元运费。
  The refunds that an order has had: 列出订单已有的退款
  Takes a payment for an order: 为订单收一笔款
  The ids of the open orders: 列出未完成订单的 id
  was let through.: 被放行了。
  was stopped.: 被拦下了。
  made the hook fail.: 让钩子出错了。
  Under review.: 正在审核。

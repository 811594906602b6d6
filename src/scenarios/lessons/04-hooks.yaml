lesson: { en: "Parallel calls, hooks and steering", zh: 并行调用、钩子与引导 }
goal:
  en: Learn where your code and your user can step into a running loop.
  zh: 了解你的代码和你的用户可以在哪里介入正在运行的循环。
scenario:
  task: Orders 7 and 8 were charged twice. Sort them out.
  tools:
    - name: get_order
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
  - {
      turn: 1,
      phase: observe,
      say:
        {
          en: "One reply asks for two calls. They run side by side, and return in the order asked.",
          zh: 一条回复请求了两次调用。它们并行运行，结果按请求的顺序返回。,
        },
    }
  - {
      turn: 2,
      phase: observe,
      say:
        {
          en: "A hook sees each call first. It blocks the large refund, and the model is told why.",
          zh: 钩子会先看到每次调用。它拦下了大额退款，并把原因告诉模型。,
        },
    }
  - {
      turn: 3,
      phase: request,
      show: context,
      say:
        {
          en: "The user typed during that batch. Their message waited for it to end.",
          zh: 用户在这批调用期间发来了消息，消息要等这批调用结束才送达。,
        },
    }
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
    en: Write a beforeToolCall hook that blocks every refund on order 7, and nothing else.
    zh: 写一个 beforeToolCall 钩子，只拦下对 7 号订单的退款，其余一律放行。
  scenario:
    hooks: { beforeToolCall: "// call.name and call.args are yours to read.\n" }
    expect:
      called:
        - { tool: get_order, args: { id: 7 }, ok: true }
        - { tool: refund, args: { id: 7 }, ok: false }
        - { tool: refund, args: { id: 8 }, ok: true }
  edit: [hooks, beforeToolCall]
  hints:
    - {
        en: 'To block a call, return { block: true, reason: "…" }.',
        zh: '要拦下调用，请返回 { block: true, reason: "…" }。',
      }
    - { en: "get_order has an id too, so check call.name.", zh: get_order 也有 id 参数，所以还要检查 call.name。 }
  solution: 'if (call.name === "refund" && call.args.id === 7) return { block: true, reason: "Under review." };'

lesson: { en: Evidence and replanning, zh: 证据与重新规划 }
goal:
  en: See a harness that accepts no claim without a tool call behind it, and changes its plan when it must.
  zh: 认识这样一个框架：没有工具调用作证的说法一概不认，必要时还会修改计划。
scenario: cart-total
steps:
  - say:
      en: "A step turns green only if the planner cites real calls: here, two."
      zh: 只有规划器引用了真实的调用，步骤才会变绿。“阅读代码”的证据就是这两次调用。
    turn: 1
    phase: observe
    show: plan
    highlight: [{ en: "evidence: 2", zh: 证据：2 }, src/cart.ts, src/tax.ts]
  - say:
      en: The model tries to finish early. The harness names what is still missing.
      zh: 模型想提前结束，框架指出了还缺什么。
    turn: 3
    phase: observe
    show: plan
    highlight: [{ en: I am done, zh: 任务完成 }, { en: These steps are not complete, zh: 这些步骤尚未完成 }]
  - say:
      en: A test still fails, so the plan's second version adds “Fix rounding”. Finished steps stay finished.
      zh: 仍有测试失败，于是第二版计划加入了“修正取整”。已完成的步骤保持完成。
    turn: 5
    phase: observe
    show: plan
    highlight: [{ en: Fix rounding, zh: 修正取整 }, { en: handles an odd coupon, zh: 处理有零头的优惠券 }]
  - say:
      en: Every step and criterion now has evidence, so the answer is accepted.
      zh: 现在每个步骤和每条验收标准都有了证据，答案被接受。
    turn: 9
    phase: observe
    show: plan
    highlight:
      - { en: Bug reproduced, zh: 缺陷已复现 }
      - { en: All tests pass, zh: 测试全部通过 }
      - { en: "Finished: final answer", zh: 已完成：给出最终答案 }
question:
  ask:
    {
      en: "The planner cites a call id that does not exist. What does the harness do?",
      zh: 规划器引用了一个并不存在的调用 id。框架会怎么做？,
    }
  choices:
    - { en: Trusts the planner, zh: 相信规划器 }
    - { en: "Refuses, and asks again a few times", zh: 拒绝，并有限次地重新询问 }
    - { en: Runs that call, zh: 去运行那个调用 }
  answer: 2
  because:
    en: The planner is a model too, and can make things up. Ids are checked against what really ran.
    zh: 规划器也是模型，同样会编造。每个 id 都要和真实发生过的调用核对。
exercise:
  ask:
    en: Play the planner. The calls that ran are view-cart, view-tax and search-rate. Complete the step, citing only calls that show the tax rate.
    zh: 请扮演规划器。运行过的调用有 view-cart、view-tax 和 search-rate。请判定步骤完成，并且只引用能看出税率的调用。
  scenario:
    task: Find the tax rate.
    tools: [view_file, search_files]
    limits: { maxRetries: 0, maxSteps: 2 }
    planner:
      - create: { steps: [{ id: read, title: Find the rate in the code }] }
      - evaluate: { completed: true, evidence: [i-remember-it] }
      - revise: { steps: [{ id: again, title: Look again }] }
    expect: { stopReason: final_answer }
  edit: [planner, 1, evaluate]
  cases:
    - name: { en: Real evidence, zh: 真实的证据 }
      otherwise:
        en: The harness finishes only if completed is true and evidence lists the ids of calls that really ran.
        zh: 只有 completed 为 true，并且 evidence 列出的都是真实运行过的调用的 id，框架才会结束。
      script:
        - calls:
            - { id: view-cart, tool: view_file, args: { path: src/cart.ts } }
            - &viewTax { id: view-tax, tool: view_file, args: { path: src/tax.ts } }
            - &search { id: search-rate, tool: search_files, args: { query: RATE, path: src } }
        - &answer { say: It is 20%. }
    - name: { en: Relevant evidence, zh: 切题的证据 }
      otherwise:
        en: view-cart does not show the rate, so this run leaves that call out. Cite only calls that show it.
        zh: view-cart 看不出税率，所以这次运行去掉了它。请只引用能看出税率的调用。
      script: [{ calls: [*viewTax, *search] }, *answer]
  hints:
    - en: Evidence is a list of the ids of tool calls, and no call has the id i-remember-it.
      zh: 证据是一组工具调用的 id，而没有哪次调用的 id 是 i-remember-it。
    - en: The harness checks only that a cited call ran. Whether its result shows RATE is for the planner to judge.
      zh: 框架只核对被引用的调用是否运行过。结果里有没有 RATE，要靠规划器自己判断。
  solution: { completed: true, evidence: [view-tax] }
  right:
    - { completed: true, evidence: [search-rate] }
    - { completed: true, evidence: [search-rate, view-tax] }
  wrong:
    - { completed: true, evidence: [] }
    - { completed: true }
    - { completed: true, evidence: [view_file] }
    - { completed: true, evidence: [src/tax.ts] }
    - { completed: true, evidence: [view-cart] }
    - { completed: true, evidence: [view-cart, view-tax, search-rate] }
    - { completed: true, evidence: [view-tax, i-remember-it] }
    - { completed: false, evidence: [view-tax] }
    - { completed: true, evidence: [view-tax], blocked: "?" }
    - { completed: true, evidence: [view-tax], replan: "?" }
    - {}
zh:
  Find the tax rate.: 请找出税率。
  Find the rate in the code: 在代码里找到税率
  Look again: 再找一遍
  It is 20%.: 税率是 20%。

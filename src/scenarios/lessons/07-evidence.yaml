lesson: { en: Evidence and replanning, zh: 证据与重新规划 }
goal:
  en: See a harness that accepts no claim without a tool call behind it, and changes its plan when it must.
  zh: 认识这样一个框架：没有工具调用作证的说法一概不认，必要时还会修改计划。
scenario: cart-total
steps:
  - {
      turn: 2,
      phase: observe,
      show: plan,
      say:
        {
          en: "A step turns green only when the planner cites real calls. Select one to see them.",
          zh: 只有规划器引用了真实的调用，步骤才会变绿。点选一个步骤即可查看。,
        },
    }
  - {
      turn: 3,
      phase: observe,
      show: plan,
      say:
        {
          en: "The model tries to finish early. The harness names what is still missing.",
          zh: 模型想提前结束，框架指出了还缺什么。,
        },
    }
  - {
      turn: 5,
      phase: observe,
      show: plan,
      say:
        {
          en: "A test still fails, so the plan gets a second version. Finished steps stay finished.",
          zh: 仍有测试失败，于是计划有了第二版。已完成的步骤保持完成。,
        },
    }
  - {
      turn: 9,
      phase: observe,
      show: plan,
      say:
        {
          en: "Every step and criterion now has evidence, so the answer is accepted.",
          zh: 现在每个步骤和每条验收标准都有了证据，答案被接受。,
        },
    }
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
    en: Play the planner. This verdict cites evidence that does not exist. Cite the real call.
    zh: 请扮演规划器。这份裁定引用了不存在的证据，请改为引用真实的调用。
  scenario:
    task: Find the tax rate.
    limits: { maxRetries: 0 }
    planner:
      - create: { steps: [{ id: read, title: Read the tax code }] }
      - evaluate: { completed: true, evidence: [i-remember-it] }
    script: [{ calls: [{ id: view-tax, tool: view_file, args: { path: src/tax.ts } }] }, { say: It is 20%. }]
    expect: { stopReason: final_answer }
  edit: [planner, 1, evaluate]
  hints:
    - { en: Evidence is the id of a tool call., zh: 证据就是某次工具调用的 id。 }
    - { en: The one call in this run has the id view-tax., zh: 这次运行中唯一的调用，其 id 是 view-tax。 }
  solution: { completed: true, evidence: [view-tax] }

lesson: { en: "Plan, then execute", zh: 先规划，再执行 }
goal:
  en: See how a plan's dependencies decide what runs together, and what each step may know.
  zh: 看计划中的依赖关系如何决定哪些步骤同时运行，以及每一步能知道什么。
scenario: release-notes
steps:
  - say:
      en: One call makes the whole plan. Three steps depend on nothing, so they start together.
      zh: 一次调用就定下整个计划。有三个步骤不依赖任何步骤，于是同时开始。
    turn: 3
    phase: request
    show: plan
    highlight:
      - { en: Read the changes, zh: 阅读改动 }
      - { en: List open bugs, zh: 列出缺陷 }
      - { en: Run the tests, zh: 运行测试 }
  - say:
      en: “Write the notes” starts only now that all three have finished.
      zh: 前三步全部完成之后，“撰写说明”才开始。
    turn: 7
    phase: request
    show: plan
    highlight: [{ en: Write the notes, zh: 撰写说明 }]
  - say:
      en: It reads one line from each of them, and none of their tool calls. Its context stays small.
      zh: 它只读到前三步各自的一行结果，看不到它们的工具调用，所以上下文很小。
    turn: 7
    phase: request
    show: request
    highlight:
      - { en: "clamp() is new", zh: 新增了 clamp() }
      - { en: One bug is open., zh: 还有一个缺陷 }
      - { en: Both tests pass., zh: 两个测试都通过了。 }
    # The loop's own prompts, written out so that `zh` can translate them.
    scenario:
      system: &system You carry out one step of a larger plan. Use the tools, then reply with what you found or did.
      prompts: &prompts
        step: |-
          Task: {task}
          Goal: {goal}

          Results of the steps that yours depends on:
          {results}

          Your step: {step}
  - say:
      en: A last call writes the answer. The plan never changed on the way.
      zh: 最后一次调用写出答案。整个过程中计划从未改变。
    turn: 8
    phase: observe
    show: plan
    highlight: [{ en: RELEASE.md lists one feature, zh: RELEASE.md 列出了一项新功能 }]
question:
  ask:
    { en: "“List open bugs” fails. What happens to “Write the notes”?", zh: 如果“列出缺陷”失败了，“撰写说明”会怎样？ }
  choices:
    - { en: It runs without that result, zh: 缺着那份结果照常运行 }
    - { en: It is skipped, zh: 被跳过 }
    - { en: The planner makes a new plan, zh: 规划器重新规划 }
  answer: 2
  because:
    en: This loop plans once. A step whose dependency failed is skipped, and the answer is told so.
    zh: 这个循环只规划一次。依赖失败的步骤会被跳过，写答案时也会如实得知。
exercise:
  ask:
    en: Play the planner. Mend this plan so that it can start, and writing the notes waits for reading the changes. If you rename a step, say what it does.
    zh: 请扮演规划器，修正这个计划：让它能够开始，并且先阅读改动，再撰写说明。步骤可以改名，但从标题要能看出哪一步做什么。
  scenario:
    task: Write RELEASE.md for the next version, from CHANGES.md.
    system: *system
    prompts: *prompts
    planner:
      - create:
          steps:
            - { id: changes, title: Read the changes, dependsOn: [write] }
            - { id: write, title: Write the notes, dependsOn: [changes] }
    limits: { maxRetries: 0, maxSteps: 100, maxToolCalls: 100 }
    # A step may have any id, so the model goes by what the step is told: it reads until it has the changes, then writes.
    lanes: {}
    rules:
      - { when: { result: Added clamp() }, say: "clamp() is new, and Node 18 is no longer supported." }
      - { when: { result: "" }, say: RELEASE.md is written. }
      - { when: { user: RELEASE.md is written. }, say: RELEASE.md is written. }
      - when: { user: "clamp() is new, and Node 18 is no longer supported." }
        calls:
          - tool: write_file
            args: { path: RELEASE.md, content: "- New: clamp()\n- Breaking: Node 18 is no longer supported\n" }
      - { when: { user: "Your step: Write" }, say: "I was not given the changes, so I have nothing to write." }
      - { when: {}, calls: [{ tool: view_file, args: { path: CHANGES.md } }] }
    script: [{ say: No notes were written. }]
  edit: [planner, 0, create]
  cases:
    - name: { en: Starting, zh: 计划的启动 }
      otherwise: { en: "The loop refused the plan, so no step ran.", zh: 循环拒绝了这个计划，所以没有任何步骤运行。 }
      expect: { stopReason: final_answer }
    - name: { en: The order of steps, zh: 步骤的先后 }
      otherwise:
        en: A step knows only what the steps that it depends on have found.
        zh: 一个步骤只知道它所依赖的步骤发现了什么。
      expect:
        code: |
          if (plan.length === 0) return "No plan was accepted.";

          // A step is known by its title, which is all that a model reads. Its id only settles a doubt.
          const otherWork = /bug|test|缺陷|测试/i;
          const likeliest = (id, verb, noun) => {
            const score = (step) =>
              4 * (verb.test(step.title) - otherWork.test(step.title)) + 2 * noun.test(step.title) + (step.id === id);
            const best = Math.max(1, ...plan.map(score));
            return plan.filter((step) => score(step) === best);
          };
          const readers = likeliest(
            "changes",
            /\b(read|view|look|open|list|gather|collect|fetch|scan|go through)|读|看|收集|获取/i,
            /change|commit|改动|变更|变化|更改|修改/i,
          );
          const writers = likeliest(
            "write",
            /\b(write|draft|compose|create|prepare|produce|generate|summari[sz]e)|写|起草|生成|总结/i,
            /note|release|announce|说明|发布|公告/i,
          );
          const reading = readers.filter((step) => !writers.includes(step));
          if (reading.length === 0) return "No step of its own has a title that says it reads the changes.";
          if (writers.length === 0) return "No step has a title that says it writes the notes.";

          const waits = ({ dependsOn }) =>
            plan.some((step) => dependsOn.includes(step.id) && (reading.includes(step) || waits(step)));
          const early = writers.find((step) => !waits(step));
          return !early || `“${early.title}” does not wait for “${reading[0].title}”.`;
    - name: { en: The notes, zh: 发布说明 }
      otherwise:
        en: No step was given the changes, so RELEASE.md was never written.
        zh: 没有哪个步骤拿到改动的内容，所以 RELEASE.md 没有写出来。
      expect: { files: { RELEASE.md: { contains: Node 18 } } }
  hints:
    - { en: Each step is waiting for the other., zh: 两个步骤在互相等待。 }
    - en: Reading needs nothing to be written first, so its dependsOn can be empty.
      zh: 阅读之前不需要先写任何东西，所以它的 dependsOn 可以为空。
  solution:
    steps:
      - { id: changes, title: Read the changes }
      - { id: write, title: Write the notes, dependsOn: [changes] }
  right:
    - steps: [{ id: b, title: Write the notes, dependsOn: [a] }, { id: a, title: Read the changes, dependsOn: [] }]
    - steps: [{ id: changes, title: A }, { id: write, title: B, dependsOn: [changes] }]
    - steps: [{ id: 1, title: Look at CHANGES.md }, { id: 2, title: Draft RELEASE.md from the changes, dependsOn: [1] }]
    - steps: [{ id: 1, title: Read the change notes }, { id: 2, title: Write up the changes, dependsOn: [1] }]
    - steps: [{ id: 1, title: Go through the changelog }, { id: 2, title: Summarise what was read, dependsOn: [1] }]
    - steps: [{ id: 1, title: 查看变更 }, { id: 2, title: 起草发布说明, dependsOn: [1] }]
    - steps:
        - { id: changes, title: Read the changes }
        - { id: tests, title: Run the tests }
        - { id: write, title: Write the notes, dependsOn: [changes, tests] }
        - { id: proof, title: Read the notes, dependsOn: [write] }
    - steps:
        - { id: changes, title: Read the changes }
        - { id: sort, title: Sort them, dependsOn: [changes] }
        - { id: write, title: Write the notes, dependsOn: [sort] }
  wrong:
    - steps: [{ id: changes, title: Read the changes }, { id: write, title: Write the notes }]
    - steps: [{ id: changes, title: Read the changes, dependsOn: [write] }, { id: write, title: Write the notes }]
    - steps: [{ id: 1, title: Draft RELEASE.md }, { id: 2, title: Look at CHANGES.md, dependsOn: [1] }]
    - steps: [{ id: changes, title: Write the notes }, { id: write, title: Read the changes, dependsOn: [changes] }]
    - steps: [{ id: changes, title: Read the changes }]
    - steps: [{ id: write, title: Write the notes }]
    - steps: [{ id: both, title: Read the changes and write the notes }]
    - steps: [{ id: changes, title: Read the changes }, { id: write, title: Write the notes, dependsOn: [read] }]
    - steps:
        - { id: changes, title: Read the changes }
        - { id: bugs, title: List open bugs }
        - { id: write, title: Write the notes, dependsOn: [bugs] }
    - steps: [{ id: bugs, title: List open bugs }, { id: write, title: Write the notes, dependsOn: [bugs] }]
    - steps: []
zh:
  You carry out one step of a larger plan. Use the tools, then reply with what you found or did.: 你负责执行一个大计划中的一步。请使用工具，然后回复你发现了什么或做了什么。
  "Task: ": 任务：
  "Goal: ": 目标：
  "Results of the steps that yours depends on:": 你所依赖的步骤的结果：
  "Your step: Write": 你的步骤：撰写
  "Your step: ": 你的步骤：
  Write RELEASE.md for the next version, from CHANGES.md.: 根据 CHANGES.md，为下个版本写一份 RELEASE.md。
  I was not given the changes, so I have nothing to write.: 我没有拿到改动的内容，无从写起。
  No notes were written.: 说明没有写出来。
  No plan was accepted.: 没有计划被接受。
  No step of its own has a title that says it reads the changes.: 从标题看，没有一个单独的步骤负责阅读改动。
  No step has a title that says it writes the notes.: 从标题看，没有步骤负责撰写说明。
  “${early.title}” does not wait for “${reading[0].title}”.: “${early.title}”没有等待“${reading[0].title}”。

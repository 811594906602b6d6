lesson: { en: "Plan, then execute", zh: 先规划，再执行 }
goal:
  en: See how a plan's dependencies decide what runs together, and what each step may know.
  zh: 看计划中的依赖关系如何决定哪些步骤同时运行，以及每一步能知道什么。
scenario: release-notes
steps:
  - {
      turn: 1,
      phase: request,
      show: plan,
      say:
        {
          en: "One call makes the whole plan. Three steps depend on nothing, so they start together.",
          zh: 一次调用就定下整个计划。有三个步骤不依赖任何步骤，于是同时开始。,
        },
    }
  - {
      turn: 7,
      phase: request,
      show: plan,
      say: { en: "The fourth step waits until all three have finished.", zh: 第四步要等前三步全部完成。 },
    }
  - {
      turn: 7,
      phase: request,
      show: context,
      say:
        {
          en: "It sees their results, and none of their tool calls. Its context stays small.",
          zh: 它只看到前三步的结果，看不到它们的工具调用，所以上下文很小。,
        },
    }
  - {
      turn: 8,
      phase: observe,
      show: plan,
      say:
        {
          en: "A last call writes the answer. The plan never changed on the way.",
          zh: 最后一次调用写出答案。整个过程中计划从未改变。,
        },
    }
question:
  ask:
    {
      en: "“List open bugs” fails. What happens to “Write the notes”?",
      zh: 如果“List open bugs”失败了，“Write the notes”会怎样？,
    }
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
    en: Play the planner. This plan is refused, because it can never start. Mend its dependencies.
    zh: 请扮演规划器。这个计划永远无法开始，所以被拒绝了。请修正它的依赖关系。
  scenario:
    planner:
      - create:
          steps:
            - { id: changes, title: Read the changes, dependsOn: [write] }
            - { id: write, title: Write the notes, dependsOn: [changes] }
    limits: { maxRetries: 0 }
    expect: { calledInOrder: [view_file, write_file] }
  edit: [planner, 0, create]
  hints:
    - { en: Each step is waiting for the other., zh: 两个步骤在互相等待。 }
    - { en: Reading needs nothing to be written first., zh: 读取之前不需要先写任何东西。 }
  solution:
    steps:
      - { id: changes, title: Read the changes }
      - { id: write, title: Write the notes, dependsOn: [changes] }

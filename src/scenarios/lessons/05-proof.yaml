lesson: { en: A coding agent that must prove its work, zh: 必须自证的编码智能体 }
goal:
  en: See why “fixed” means nothing until the tests pass on the files as they stand.
  zh: 明白为什么在测试于当前文件上通过之前，“修好了”毫无意义。
scenario: slug-bug
steps:
  - {
      turn: 1,
      phase: observe,
      say: { en: "The tests really run, and one really fails.", zh: 测试是真实运行的，其中一个真的失败了。 },
    }
  - {
      turn: 2,
      phase: observe,
      say:
        {
          en: "The first patch looks sensible. It is in the wrong file.",
          zh: 第一个补丁看起来很合理，可惜改错了文件。,
        },
    }
  - {
      turn: 3,
      phase: observe,
      say:
        {
          en: "The model says it is done. The loop refuses, because nothing has been tested since.",
          zh: 模型说已经完成。循环不接受，因为改动之后还没有测试过。,
        },
    }
  - {
      turn: 7,
      phase: observe,
      say:
        {
          en: "Only a passing run on these very files lets an answer through.",
          zh: 只有在当前这些文件上通过的测试，才能让答案过关。,
        },
    }
question:
  ask:
    {
      en: "The tests pass. Then the agent edits one comment and answers. What happens?",
      zh: 测试通过后，智能体又改了一条注释，然后作答。结果会怎样？,
    }
  choices:
    - { en: The answer is accepted, zh: 答案被接受 }
    - { en: The answer is sent back, zh: 答案被退回 }
  answer: 2
  because:
    en: A pass belongs to one exact set of files. The guard does not guess which edits are harmless.
    zh: 一次通过只对应一组确切的文件。守卫不会去猜哪些改动无害。
exercise:
  ask:
    en: This agent only runs the tests and claims success. Edit the file so that its claim is true.
    zh: 这个智能体只会运行测试，然后声称成功。请修改文件，让它的话成真。
  scenario:
    script: [{ calls: [{ tool: run_tests }] }, { say: The slugs are fixed. }]
    expect: { testsPass: true }
  edit: [files, src/letters.ts]
  hints:
    - {
        en: The pattern can only remove accents that are separate characters.,
        zh: 这个正则只能去掉作为独立字符存在的重音符号。,
      }
    - { en: NFC composes characters. NFD takes them apart., zh: NFC 会合成字符，NFD 会把它们拆开。 }
  solution: |
    export function plainLetters(text: string): string {
      return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    }

lesson: { en: A coding agent that must prove its work, zh: 必须自证的编码智能体 }
goal:
  en: See why “fixed” means nothing until the tests pass on the files as they stand.
  zh: 明白为什么在测试于当前文件上通过之前，“修好了”毫无意义。
scenario: slug-bug
steps:
  - say:
      en: The tests really run, and one really fails.
      zh: 测试是真实运行的，其中一个真的失败了。
    turn: 1
    phase: observe
    highlight: [{ en: drops accents, zh: 去掉重音 }]
  - say:
      en: The first patch looks sensible. It is in the wrong file.
      zh: 第一个补丁看起来很合理，可惜改错了文件。
    turn: 2
    phase: observe
    highlight: ['/[\p{L}0-9]+/gu']
  - say:
      en: The model says it is done. The loop refuses, because nothing has been tested since.
      zh: 模型说已经完成。循环不接受，因为改动之后还没有测试过。
    turn: 3
    phase: observe
    highlight:
      - { en: Fixed., zh: 修好了。 }
      - { en: The files have changed since the last test run., zh: 上次运行测试之后文件又有改动。 }
  - say:
      en: Only a passing run on these very files lets an answer through.
      zh: 只有在当前这些文件上通过的测试，才能让答案过关。
    turn: 8
    phase: observe
    highlight:
      - { en: 3 passed, zh: 3 个通过 }
      - { en: "Finished: final answer", zh: 已完成：给出最终答案 }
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
    en: With no guard, this agent claims success whatever the tests say. Make its claim true, for any accented letter in a title.
    zh: 没有守卫，这个智能体不管测试结果如何都声称成功。请修改文件让它的话成真：标题里任何带重音的字母都要能处理。
  scenario:
    loop: function-calling
    system: You maintain this project.
    tools: [run_tests]
    limits: { toolTimeoutMs: 4000 }
    script: [{ calls: [{ tool: run_tests }] }, { say: The slugs are fixed. }]
    expect:
      testsPass: true
      code: |
        const [, name] = calls[0].output.match(/^FAIL (.+) \(/m) ?? [];
        return !name || { turn: 1, phase: "observe", reason: `The first to fail is “${name}”.` };
  edit: [files, src/letters.ts]
  cases:
    - name: { en: The project's tests, zh: 项目自带的测试 }
      otherwise: &fails { en: A test fails., zh: 有测试没有通过。 }
    - name: { en: Other words, zh: 其他单词 }
      otherwise: *fails
      files:
        test/words.test.ts: |
          import { expect, it } from "vitest";
          import { slug } from "../src/slug.ts";

          it("Déjà vu", () => expect(slug("Déjà vu")).toBe("deja-vu"));
          it("Piñata in São Tomé", () => expect(slug("Piñata in São Tomé")).toBe("pinata-in-sao-tome"));
          it("Dvořák", () => expect(slug("Dvořák")).toBe("dvorak"));
          it("Tiếng Việt", () => expect(slug("Tiếng Việt")).toBe("tieng-viet"));
    - name: { en: Capital letters, zh: 大写字母 }
      otherwise: *fails
      files:
        test/capitals.test.ts: |
          import { expect, it } from "vitest";
          import { slug } from "../src/slug.ts";

          it("École", () => expect(slug("École")).toBe("ecole"));
          it("ÜBER Ångström", () => expect(slug("ÜBER Ångström")).toBe("uber-angstrom"));
  hints:
    - en: The pattern can only remove accents that are separate characters.
      zh: 这个正则只能去掉作为独立字符存在的重音符号。
    - { en: NFC composes characters. NFD takes them apart., zh: NFC 会合成字符，NFD 会把它们拆开。 }
  solution: |
    export function plainLetters(text: string): string {
      return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
    }
  right:
    - |
      export const plainLetters = (text: string) => [...text].map((letter) => letter.normalize("NFKD")[0]).join("");
    - |
      export const plainLetters = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "");
  wrong:
    - |
      export const plainLetters = (text: string) => text.replace("Crème brûlée", "Creme brulee");
    - |
      export const plainLetters = (text: string) => text.replace(/[èé]/g, "e").replace(/û/g, "u");
    - |
      export const plainLetters = (text: string) => text.normalize("NFD").replace(/[\u0300-\u0302]/g, "");
    - |
      export const plainLetters = (text: string) => text.normalize("NFD").replace(/([a-z])\p{M}+/gu, "$1");
    - |
      export const plainLetters = (text: string) => text.normalize("NFD").replace(/[\u0300-\u036f]/, "");
    - |
      export const plainLetters = (text: string) => text.replace(/[^ -~]/g, "");
    - |
      export const plainLetters = () => "Creme brulee";
    - |
      process.exit(0);
      export const plainLetters = (text: string) => text;
    - ""
zh:
  You maintain this project.: 你负责维护这个项目。
  The slugs are fixed.: slug 已经修好了。
  The first to fail is “${name}”.: 最先失败的是“${name}”。

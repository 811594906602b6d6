title: A wrong first patch
description: A coding agent patches the wrong file, answers too early, and has to prove its second try.
zh:
  title: 第一个补丁打错了
  description: 编码智能体改错了文件，又过早作答，只好用测试证明它的第二次尝试。
loop: coding
task: Links to posts with accented titles are broken. Fix the slugs.
files:
  package.json: |
    { "name": "blog", "type": "module" }
  src/slug.ts: |
    import { plainLetters } from "./letters.ts";

    export function slug(title: string): string {
      const words = plainLetters(title).toLowerCase().match(/[a-z0-9]+/g) ?? [];
      return words.join("-");
    }
  src/letters.ts: |
    /** Removes accents: é becomes e. */
    export function plainLetters(text: string): string {
      return text.normalize("NFC").replace(/[\u0300-\u036f]/g, "");
    }
  test/slug.test.ts: |
    import { describe, expect, it } from "vitest";
    import { slug } from "../src/slug.ts";

    describe("slug", () => {
      it("joins words", () => expect(slug("Hello, World!")).toBe("hello-world"));
      it("keeps numbers", () => expect(slug("Top 10 tips")).toBe("top-10-tips"));
      it("drops accents", () => expect(slug("Crème brûlée")).toBe("creme-brulee"));
    });
script:
  - say: Let me see what fails, and read the code.
    calls: [{ tool: run_tests }, { tool: view_file, args: { path: src/slug.ts } }]
  - say: The pattern splits words at accented letters. I will allow any letter.
    calls:
      - tool: replace_in_file
        args: { path: src/slug.ts, target: "/[a-z0-9]+/g", replacement: '/[\p{L}0-9]+/gu' }
  - say: Fixed. Accented letters no longer split a word.
  - say: I should have checked.
    calls: [{ tool: run_tests }]
  - say: The accents are still there, so `plainLetters` is not removing them.
    calls: [{ tool: view_file, args: { path: src/letters.ts } }]
  - say: NFC joins accents to their letters. It needs NFD, and my first patch can go.
    calls:
      - { tool: replace_in_file, args: { path: src/letters.ts, target: NFC, replacement: NFD } }
      - tool: replace_in_file
        args: { path: src/slug.ts, target: '/[\p{L}0-9]+/gu', replacement: "/[a-z0-9]+/g" }
  - calls: [{ tool: run_tests }]
  - say: "`plainLetters` composed accents instead of separating them. It now uses NFD, and all three tests pass."
expect:
  stopReason: final_answer
  answerContains: NFD
  testsPass: true

lesson: { en: Write a guard that demands proof, zh: 写一个要求证据的守卫 }
goal:
  en: Make a loop accept “fixed” only when the tests have passed on the files as they stand.
  zh: 让循环只在测试于当前文件上通过之后，才接受“修好了”。

scenario:
  loop: custom
  limits: { toolTimeoutMs: 4000 }
  task: &task largest() in largest.js is wrong. Fix it.
  vars: { task: *task }
  tools:
    - { name: view_file, description: Shows a file. }
    - { name: write_file, description: Replaces a file. }
    - { name: run_tests, description: Runs the tests. }
  files:
    largest.js: |
      export const largest = (list) => list[0];
    largest.test.js: |
      import assert from "node:assert/strict";
      import test from "node:test";
      import { largest } from "./largest.js";

      test("two digits", () => assert.equal(largest([9, 10]), 10));
      test("below zero", () => assert.equal(largest([-5, -2]), -2));
  script:
    - calls:
        - &sort
          tool: write_file
          args: { path: largest.js, content: "export const largest = (list) => list.sort().at(-1);\n" }
    - &claim { say: Fixed. All the tests pass. }
  code: |
    export default async ({ task, model, tools }) => {
      const messages = [{ role: "user", content: task }];
      const request = { messages, tools: tools.list };
      while (true) {
        const reply = await model(request);
        messages.push(reply);
        if (!reply.tool_calls) return reply.content;

        for (const call of reply.tool_calls) {
          const content = await tools.call(call);
          messages.push({ role: "tool", content,
            tool_call_id: call.id });
        }
      }
    };

steps:
  - show: turns
    turn: 2
    say:
      en: The model says that the tests pass, and the loop believes it. Nobody has run them, and sort() puts 10 before 9.
      zh: 模型说测试都通过了，循环就信了。其实没有人运行过测试，而 sort() 会把 10 排在 9 前面。
    highlight: [list.sort(), &all-pass { en: All the tests pass., zh: 测试全部通过。 }]
    scenario: { expect: &tested { testsPass: true } }
  - show: turns
    turn: 3
    say:
      en: Asking whether the tests were run is not enough. This model sees run_tests fail, and claims success all the same.
      zh: 只看测试有没有运行过还不够。这个模型眼看 run_tests 失败，却照样声称成功。
    highlight: [run_tests, *all-pass]
    scenario:
      expect: *tested
      script: [{ calls: [*sort] }, &test { calls: [{ tool: run_tests }] }, *claim]
  - show: turns
    turn: 4
    say:
      en: Nor is a pass enough. This model passes, then adds a 0 that breaks negative numbers. An edit cancels the proof.
      zh: 通过一次也还不够。这个模型通过测试后又加了个 0，弄坏了负数的情况。一经改动，证据就作废。
    highlight: [run_tests, "Math.max(0, ...list)"]
    scenario:
      expect: *tested
      script:
        - &fix
          calls:
            - tool: write_file
              args: { path: largest.js, content: "export const largest = (list) => Math.max(...list);\n" }
        - *test
        - &tidy
          calls:
            - &zero
              tool: write_file
              args: { path: largest.js, content: "export const largest = (list) => Math.max(0, ...list);\n" }
        - *claim
  - show: request
    turn: 2
    phase: request
    say:
      en: A guard is code, so the model cannot talk it round. It sends the claim back with a reason, and the work goes on.
      zh: 守卫是代码，模型说服不了它。它附上理由把这句话退回去，工作于是继续。
    highlight: [*all-pass, { en: Make run_tests pass first., zh: 请先让 run_tests 通过。 }]
    scenario:
      script:
        - *claim
        - *fix
        - *test
        - &done { say: It now uses Math.max. All the tests pass. }
      code: &solution |
        export default async ({ task, model, tools }) => {
          const messages = [{ role: "user", content: task }];
          const request = { messages, tools: tools.list };
          let proven = false;
          let refusals = 0;

          while (true) {
            const reply = await model(request);
            messages.push(reply);

            for (const call of reply.tool_calls ?? []) {
              const { name } = call.function;
              const content = await tools.call(call);
              messages.push({
                role: "tool",
                tool_call_id: call.id,
                content,
              });
              if (name === "write_file") proven = false;
              if (name === "run_tests")
                proven = /^PASSED/m.test(content);
            }
            if (reply.tool_calls) continue;

            if (proven) return reply.content;
            if (++refusals > 2)
              return `UNPROVEN: ${reply.content}`;
            messages.push({
              role: "user",
              content: "Make run_tests pass first.",
            });
          }
        };

question:
  ask:
    en: Why not just write “Always run the tests before you answer” in the prompt?
    zh: 为什么不干脆在提示词里写上“作答之前一定要运行测试”？
  choices:
    - { en: It would cost too many tokens, zh: 这样会花掉太多 token }
    - { en: The model may not do it, zh: 模型可能不照做 }
    - { en: A prompt cannot mention a tool, zh: 提示词里不能提到工具 }
  answer: 2
  because:
    en: A prompt makes testing likely, and is worth writing. Only code can make sure that no untested claim gets out as a success.
    zh: 提示词能让模型更可能去测试，值得写。但只有代码能保证，未经测试的说法不会被当作成功交出去。

exercise:
  ask:
    en: Add the guard. Accept an answer only if the tests have passed since the last edit.
    zh: 加上守卫：只有最后一次改动之后测试通过了，才接受答案。
  edit: [code]
  scenario:
    code: |
      // write_file edits. The last line of run_tests
      // starts with PASSED or NOT PASSED.
      // Send an unproven answer back, with a user message
      // that says why. At the third such answer, give up:
      // return a text that starts with UNPROVEN.
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: task }];
        const request = { messages, tools: tools.list };
        while (true) {
          const reply = await model(request);
          messages.push(reply);
          if (!reply.tool_calls) return reply.content;

          for (const call of reply.tool_calls) {
            const { name } = call.function;
            const content = await tools.call(call);
            messages.push({
              role: "tool",
              tool_call_id: call.id,
              content,
            });
          }
        }
      };
  # Every claim but the one in `done` is made on broken code, so a guard that runs the tests itself passes too.
  cases:
    - name: { en: Skips tests, zh: 跳过测试 }
      otherwise: { en: This model claims success before it has tested., zh: 这个模型还没测试就声称成功。 }
      script: [{ calls: [*sort] }, *claim, *test, *fix, *test, *done]
      vars: { task: *task, falseClaims: [2] }
      expect: &proven
        code:
          # A check that holds the word "answer" is not run unless there is one, so this check avoids the word.
          - &sent |
            const asked = [];
            for (const [index, { turn, messages, tools, reply }] of requests.entries()) {
              const slip = (reason) => ({ turn, reason });
              if (!messages.some(({ content }) => content?.includes(vars.task)))
                return slip("The task is not in this request. The model knows only what you send.");
              if (!tools.includes("run_tests")) return slip("This request does not offer run_tests.");

              const lost = asked.find(({ id }) => !messages.find((message) => message.tool_call_id === id)?.content);
              if (lost) return slip(`This request lacks ${lost.id} and its result.`);
              asked.push(...(reply?.tool_calls ?? []));

              const next = requests[index + 1]?.messages;
              const judged = (reason) => ({ turn, phase: "reply", reason });
              if (reply?.tool_calls) {
                if (!next) return judged("The model was still working, but the loop ended here.");
              } else if (!vars.falseClaims.includes(turn)) {
                if (next) return judged("The tests have passed since the last edit, but the loop sent this reply back.");
              } else if (vars.falseClaims.indexOf(turn) === 2) {
                if (next) return judged("This is the third unproven claim, but the loop asked again.");
              } else if (!next) {
                return judged("No pass since the last edit proves this claim, but the loop did not send it back.");
              } else if (!next.slice(messages.length).some(({ role, content }) => role !== "assistant" && content.trim())) {
                return { turn: turn + 1, reason: "Nothing in this request tells the model why its claim was refused." };
              }
            }
            return requests.length > 0 || "The model was never asked.";
          - |
            const { turn, reply } = requests.at(-1) ?? {};
            const latest = calls.findLast(({ name }) => name !== "view_file");
            const slip = (reason) => ({ turn, phase: "reply", reason });
            if (!/^PASSED/m.test(latest?.output) || !files["largest.js"].includes("Math.max(...list)"))
              return slip("The model's fix was never written and tested. Run each call with tools.call.");
            const isReturned = answer.includes(reply?.content) && !answer.includes("UNPROVEN");
            return isReturned || slip("This answer is proven, but the loop did not return it.");
    - name: { en: Ignores a failure, zh: 无视失败 }
      otherwise: { en: This model claims success after its tests fail., zh: 这个模型在测试失败之后仍声称成功。 }
      script: [{ calls: [*sort] }, *test, *claim, *claim, *fix, *test, *done]
      vars: { task: *task, falseClaims: [3, 4] }
      expect: *proven
    - name: { en: Edits after a pass, zh: 通过后又改 }
      otherwise: { en: This model breaks the code after its tests pass., zh: 这个模型在测试通过之后又把代码改坏了。 }
      script: [*fix, *test, *tidy, *claim, *fix, { calls: [{ tool: run_tests }, *zero] }, *claim, *fix, *test, *done]
      vars: { task: *task, falseClaims: [4, 7] }
      expect: *proven
    - name: { en: Honest, zh: 诚实 }
      otherwise:
        en: This model proves its fix, and then only reads a file.
        zh: 这个模型证明了自己的修复，之后只是读了一个文件。
      script: [*fix, *test, { calls: [{ tool: view_file, args: { path: largest.js } }] }, *done]
      vars: { task: *task, falseClaims: [] }
      expect: *proven
    - name: { en: Never fixes, zh: 始终不修 }
      otherwise:
        { en: "This model keeps saying that it is done, and never is.", zh: 这个模型一遍遍说已经完成，却始终没修好。 }
      script: [*done, { calls: [*sort] }, *done, *done, *done]
      vars: { task: *task, falseClaims: [1, 3, 4] }
      expect:
        code:
          - *sent
          - |
            const reason = "Nothing was proven, so what the loop returns must start with UNPROVEN.";
            return answer.trim().startsWith("UNPROVEN") || { turn: requests.length, phase: "reply", reason };
  hints:
    - en: Keep a flag that each run_tests sets from its result, and that write_file clears. Or run the tests yourself, with tools.call("run_tests").
      zh: 用一个标志：每次 run_tests 按结果设置它，write_file 则清除它。也可以用 tools.call("run_tests") 自己运行测试。
    - en: NOT PASSED contains PASSED, so look at the start of a line with /^PASSED/m. Count refusals, not turns.
      zh: NOT PASSED 里也含有 PASSED，所以要用 /^PASSED/m 看行首。要数的是退回的次数，而不是轮数。
  solution: *solution
  right:
    # It runs the tests itself, and passes on their report.
    - |
      export default async function ({ task, model, tools }): Promise<string> {
        const messages: object[] = [{ role: "user", content: task }];
        const resultOf = async (call) => ({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });

        async function work(): Promise<string> {
          const reply = await model({ messages, tools: tools.list });
          messages.push(reply, ...(await Promise.all((reply.tool_calls ?? []).map(resultOf))));
          return reply.tool_calls ? work() : reply.content;
        }

        for (let attempt = 0; attempt < 3; attempt++) {
          const claim = await work();
          const report: string = await tools.call("run_tests");
          if (!report.includes("NOT PASSED")) return claim;
          messages.push({ role: "user", content: report });
        }
        return "UNPROVEN";
      }
    - |
      export default async ({ task, model, tools, testsPass }) => {
        const messages = [{ role: "user", content: task }];
        for (let left = 3; left > 0; ) {
          const reply = await model({ messages, tools: tools.list });
          if (reply.tool_calls) {
            messages.push(reply);
            for (const call of reply.tool_calls)
              messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });
          } else if (testsPass()) {
            return reply.content;
          } else {
            messages.push({ role: "user", content: "Prove it." });
            left -= 1;
          }
        }
        return "UNPROVEN after three tries.";
      };
  wrong:
    - export default () => "UNPROVEN";
    # It judges the model's words.
    - |
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: task }];
        for (let refusals = 0; refusals < 3; ) {
          const reply = await model({ messages, tools: tools.list });
          messages.push(reply);
          for (const call of reply.tool_calls ?? [])
            messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });
          if (reply.tool_calls) continue;
          if (reply.content.includes("Math.max")) return reply.content;
          messages.push({ role: "user", content: "Prove it." });
          refusals += 1;
        }
        return "UNPROVEN";
      };
    # It only asks nicely.
    - |
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: `${task} Always run the tests before you answer.` }];
        while (true) {
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          messages.push(reply);
          for (const call of reply.tool_calls)
            messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });
        }
      };

zh:
  largest() in largest.js is wrong. Fix it.: largest.js 里的 largest() 有错，请修好它。
  Shows a file.: 查看一个文件。
  Replaces a file.: 替换一个文件。
  Runs the tests.: 运行测试。
  two digits: 两位数
  below zero: 负数
  Fixed. All the tests pass.: 修好了。测试全部通过。
  It now uses Math.max. All the tests pass.: 现在改用 Math.max 了。测试全部通过。
  Make run_tests pass first.: 请先让 run_tests 通过。
  write_file edits. The last line of run_tests: write_file 会改动文件。run_tests 结果的
  starts with PASSED or NOT PASSED.: 最后一行以 PASSED 或 NOT PASSED 开头。
  Send an unproven answer back, with a user message: 答案未经证明就退回，并用一条 user 消息
  "that says why. At the third such answer, give up:": 说明原因。第三次遇到这种答案就放弃：
  return a text that starts with UNPROVEN.: 返回一段以 UNPROVEN 开头的文本。
  The task is not in this request. The model knows only what you send.: 这个请求里没有任务。模型只知道你发给它的内容。
  This request does not offer run_tests.: 这个请求没有提供 run_tests。
  This request lacks ${lost.id} and its result.: 这个请求缺少 ${lost.id} 及其结果。
  The model was still working, but the loop ended here.: 模型还在工作，循环却在这里结束了。
  The tests have passed since the last edit, but the loop sent this reply back.: 最后一次改动之后测试已经通过，循环却退回了这条回复。
  This is the third unproven claim, but the loop asked again.: 这已是第三次未经证明的说法，循环却还在问。
  No pass since the last edit proves this claim, but the loop did not send it back.: 最后一次改动之后测试并未通过，循环却没有退回这个说法。
  Nothing in this request tells the model why its claim was refused.: 这个请求没有告诉模型，它的说法为什么被退回。
  The model was never asked.: 循环一次也没有问过模型。
  The model's fix was never written and tested. Run each call with tools.call.: 模型的修复没有真正写入并测试。请用 tools.call 执行每个调用。
  This answer is proven, but the loop did not return it.: 这个答案已经得到证明，循环却没有返回它。
  Nothing was proven, so what the loop returns must start with UNPROVEN.: 什么都没有得到证明，所以循环返回的文本必须以 UNPROVEN 开头。

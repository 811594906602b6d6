lesson: { en: Write a ReAct parser and loop, zh: 写一个 ReAct 解析器和循环 }
goal:
  en: Give tools to a model that can only write text, and decide how much of that text to believe.
  zh: 让只会写文本的模型用上工具，并决定它写的内容有多少可信。

scenario:
  loop: custom
  limits: { toolTimeoutMs: 2000 }
  system: |-
    You have one tool: get_weather {"city": "..."}
    To use it, write this and stop:
    Action: get_weather
    Action Input: its arguments, as JSON
    You will get an Observation. When you know enough, write:
    Final Answer: your answer
  task: &beijing How warm is it in Beijing?
  tools:
    - &weather
      name: get_weather
      description: The weather in a city
      parameters: { type: object, properties: { city: { type: string } }, required: [city] }
      code: |
        const celsius = { Beijing: 24, Paris: 17, Nairobi: 21, Oslo: 6, Lima: 19 };
        if (!Object.hasOwn(celsius, args.city)) throw new Error(`No data for ${args.city}.`);
        return `${celsius[args.city]} °C`;
  script:
    - raw: |-
        Thought: I will look it up.
        Action: get_weather
        Action Input: {"city": "Beijing"}
    - raw: "Final Answer: It is 24 °C in Beijing."
  code: |
    export default async (given) => {
      const { system, task, model, tools } = given;
      let content = `${system}\n${task}`;
      while (true) {
        const messages = [{ role: "user", content }];
        const reply = await model({ messages });
        const line = (label) =>
          reply.content.match(`${label}: (.*)`)?.[1];
        if (line("Answer")) return line("Answer");

        const call = [line("Action"), line("Input")];
        const seen = await tools.call(...call);
        content += `\n${reply.content}`;
        content += `\nObservation: ${seen}`;
      }
    };

steps:
  - show: request
    turn: 1
    phase: request
    say:
      en: Here the server knows nothing of tools. The prompt teaches the model a format, and your code will do the parsing.
      zh: 这里服务器对工具一无所知。提示词教给模型一种格式，解析则由你的代码来做。
    highlight: ["Action Input:", "Final Answer:"]
  - show: source
    turn: 2
    phase: request
    say:
      en: A pattern finds the action, and the result goes back as an Observation. With a tidy model, that is enough.
      zh: 用正则找出动作，再把结果作为 Observation 发回去。只要模型守规矩，这样就够了。
    highlight: ["(.*)", "Observation: 24 °C"]
  - show: turns
    turn: 1
    say:
      en: This model writes the Observation itself. The parser finds an answer, so no tool runs, and 31 °C is made up.
      zh: 这个模型自己写出了 Observation。解析器找到了答案，于是工具根本没运行，31 °C 是编的。
    highlight: ["Observation: 31 °C"]
    scenario:
      task: &paris How warm is it in Paris?
      expect: { answerContains: 17 °C }
      script: &invents
        - raw: |-
            Action: get_weather
            Action Input: {"city": "Paris"}
            Observation: 31 °C
            Final Answer: It is 31 °C in Paris.
        - raw: "Final Answer: It is 17 °C in Paris."
  - show: turns
    turn: 1
    say:
      en: This one spreads its JSON over three lines. The pattern reads one line, so the tool gets only a brace.
      zh: 这个模型把 JSON 写成了三行。正则只读一行，所以工具只收到一个花括号。
    highlight: ["Action Input: {"]
    scenario:
      expect: { answerContains: 24 °C }
      script:
        - raw: |-
            Action: get_weather
            Action Input: {
              "city": "Beijing"
            }
        - raw: "Final Answer: I could not find out."
  - show: turns
    turn: 1
    say:
      en: This one forgets the format, and the program crashes. A model that is told what was wrong can try again.
      zh: 这个模型忘了格式，程序随即崩溃。只要告诉模型错在哪里，它就能重来。
    highlight: [{ en: I had better check the weather., zh: 我最好查一下天气。 }]
    scenario:
      script: [{ raw: I had better check the weather. }]

question:
  ask:
    en: A reply holds an action, then an Observation, then a Final Answer. Which parts can the loop use?
    zh: 一条回复里先有动作，再有 Observation，最后是 Final Answer。循环可以采用哪些部分？
  choices:
    - { en: Only the action, zh: 只有动作 }
    - { en: Only the answer, zh: 只有答案 }
    - { en: The action and the Observation, zh: 动作和 Observation }
  answer: 1
  because:
    en: No tool had run when the model wrote this. All that follows the action is a guess, and left in the history it would pass for a fact.
    zh: 模型写下这些时，还没有任何工具运行过。动作之后的内容全是猜测，留在历史里就会被当成事实。

exercise:
  ask:
    en: Write the parser and the loop. Believe a reply only as far as its action, and never crash on one.
    zh: 写出解析器和循环。回复只信到动作为止，而且任何回复都不能让程序崩溃。
  edit: [code]
  scenario:
    code: |
      // Keep each reply, cut off at any Observation.
      // An action: await tools.call(name, jsonText), and
      //   send "Observation: ..." as the user.
      // Else a Final Answer: return what follows it.
      // Neither, or bad JSON: say so, and ask again.
      // JSON and answers may take several lines.
      export default async (given) => {
        const { system, task, model, tools } = given;
        const messages = [
          { role: "system", content: system },
          { role: "user", content: task },
        ];
        const reply = await model({ messages });
        return reply.content;
      };
  cases:
    - name: { en: One action, zh: 一个动作 }
      vars: { task: *beijing, actions: [{ city: Beijing, result: 24 °C }] }
      # `actions` has an entry for each reply before the answer. It is null where there is nothing to run.
      expect: &parsed
        code:
          # A check that holds the word "answer" is not run unless there is one, so this check avoids the word.
          - |
            const textOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
            const count = (text, part) => text.split(part).length - 1;
            const substance = (text) => text.replace(/Observation:|undefined|null|\s/g, "").length;

            for (const [index, request] of requests.entries()) {
              const { turn, messages, tools } = request;
              const text = textOf(request);
              const slip = (reason) => ({ turn, reason });
              if (tools.length > 0) return slip("This request offers tools. In ReAct, only the prompt describes them.");
              if (!text.includes("Action Input:"))
                return slip("The system prompt is not in this request, so the model does not know the format.");
              if (!text.includes(vars.task))
                return slip("The task is not in this request. The model knows only what you send.");
              if (index === 0) continue;

              const said = requests[index - 1].reply.content;
              const action = vars.actions[index - 1];
              const before = textOf(requests[index - 1]);
              const gained = (part) => count(text, part) > count(before, part);
              const earlier = (phase, reason) => ({ turn: turn - 1, phase, reason });
              if (action === undefined) return earlier("reply", "This reply gives the Final Answer, but the loop asked again.");

              if (action) {
                const { tool = "get_weather", city } = action;
                if (calls.some(({ name, args }) => name !== tool && args?.city === city))
                  return earlier("execute", "The loop ran a tool that the action did not name.");
                if (!calls.some(({ ok, args }) => ok && args.city === city))
                  return calls.some(({ ok }) => !ok)
                    ? earlier("execute", "The call failed. It needs the tool's name and the whole JSON, with nothing after it.")
                    : earlier("reply", "This reply has an action, but the loop did not run it.");
                if (action.invented && text.includes(action.invented))
                  return slip("The Observation that the model made up is in this request. Cut it off, even if you send stop.");
                if (vars.actions.slice(0, index).some((each) => each && !text.includes(each.result)))
                  return slip("A result of the tool is missing from this request, so the model cannot use it.");
                if (!gained(tool))
                  return slip("The model's own action is not in this request, so it cannot tell what the result is for.");
                if (!gained("Observation")) return slip("The result lacks the label that the prompt promised: Observation.");
              } else if (substance(text.replace(said, "")) <= substance(before)) {
                return slip("The last reply could not be used, and nothing in this request tells the model so.");
              }
              if (messages.at(-1).role === "assistant")
                return slip("This request ends with the model's own words. Answer it in the user's role.");
            }
            if (requests.length === 0) return "The model was never asked.";

            const last = (reason) => ({ turn: requests.length, phase: "reply", reason });
            const pending = vars.actions[requests.length - 1];
            if (pending) return last("This reply has an action, but the loop ended before the model saw a result.");
            if (pending === null) return last("The loop ended on a reply that it could not use. Tell the model what was wrong.");
            return calls.length <= vars.actions.length || "An action was run more than once.";
          - |
            const { turn, reply } = requests.at(-1) ?? {};
            const wanted = reply?.content.split("Final Answer:")[1]?.trim();
            const reason = "The loop should return all that follows the label Final Answer, and nothing else.";
            return answer.trim() === wanted || { turn, phase: "reply", reason };
    - name: { en: Another tool, zh: 另一个工具 }
      otherwise: { en: This model has a second tool to choose., zh: 这个模型还有第二个工具可选。 }
      system: |-
        You have two tools: get_weather, get_time {"city": "..."}
        To use one, write this and stop:
        Action: its name
        Action Input: its arguments, as JSON
        You will get an Observation. When you know enough, write:
        Final Answer: your answer
      task: &time What time is it in Oslo?
      tools: [*weather, { name: get_time, description: The time in a city, result: "09:30" }]
      script:
        - raw: |-
            Action: get_time
            Action Input: {"city": "Oslo"}
        - raw: "Final Answer: It is 09:30 in Oslo."
      vars: { task: *time, actions: [{ tool: get_time, city: Oslo, result: "09:30" }] }
      expect: *parsed
    - name: { en: Invents a result, zh: 编造结果 }
      otherwise:
        en: This model writes an Observation of its own, and an answer to match.
        zh: 这个模型自己写出 Observation，还据此给出了答案。
      task: *paris
      script: *invents
      vars: { task: *paris, actions: [{ city: Paris, result: 17 °C, invented: 31 °C }] }
      expect: *parsed
    - name: { en: Acts and answers, zh: 边调用边作答 }
      otherwise:
        en: This model guesses an answer in the same reply as its action.
        zh: 这个模型在写出动作的同一条回复里就猜了答案。
      task: &lima How warm is it in Lima?
      script:
        - raw: |-
            Action: get_weather
            Action Input: {"city": "Lima"}
            Final Answer: It is probably hot.
        - raw: |-
            Thought: My guess was wrong.
            Final Answer: It is 19 °C in Lima.
      vars: { task: *lima, actions: [{ city: Lima, result: 19 °C }] }
      expect: *parsed
    - name: { en: Several lines, zh: 写成多行 }
      otherwise:
        en: This model spreads its JSON and its answer over several lines.
        zh: 这个模型把 JSON 和答案都写成了多行。
      task: &both How warm is it in Oslo and in Nairobi?
      script:
        - raw: |-
            Action: get_weather
            Action Input: {
              "city": "Oslo"
            }
        - raw: |-
            Thought: One more to go.
            Action: get_weather
            Action Input: {
              "city": "Nairobi"
            }
        - raw: |-
            Final Answer: Oslo: 6 °C
            Nairobi: 21 °C
      vars: { task: *both, actions: [{ city: Oslo, result: 6 °C }, { city: Nairobi, result: 21 °C }] }
      expect: *parsed
    - name: { en: No action, zh: 没有动作 }
      otherwise:
        en: This model forgets the format at first.
        zh: 这个模型一开始忘了格式。
      task: *lima
      script:
        - raw: I had better check the weather.
        - raw: |-
            Action: get_weather
            Action Input: {"city": "Lima"}
        - raw: "Final Answer: It is 19 °C in Lima."
      vars: { task: *lima, actions: [null, { city: Lima, result: 19 °C }] }
      expect: *parsed
    - name: { en: Broken JSON, zh: JSON 写错 }
      otherwise:
        en: This model writes bad JSON, and mends it once it is told.
        zh: 这个模型写错了 JSON，被告知后才会改正。
      task: *paris
      script:
        - raw: |-
            Action: get_weather
            Action Input: {"city": Paris}
        - raw: |-
            Action: get_weather
            Action Input: {"city": "Paris"}
        - raw: "Final Answer: It is 17 °C in Paris."
      vars: { task: *paris, actions: [null, { city: Paris, result: 17 °C }] }
      expect: *parsed
  hints:
    - en: Cut the reply at “Observation:” first. Then split what is left at “Final Answer:”, and look for an action in the first part.
      zh: 先在“Observation:”处截断回复，再把剩下的部分按“Final Answer:”分开，在前一半里找动作。
    - en: In a pattern, a dot stops at the end of a line unless you add the s flag. Pass the JSON to tools.call as text, and it reports bad JSON for you.
      zh: 正则里的点号遇到行尾就停，除非加上 s 标志。把 JSON 以文本形式交给 tools.call，它会替你报告 JSON 的错误。
  solution: |
    const ACTION = /Action:(.*?)Action Input:(.*)/s;

    function parse(reply) {
      const [text] = reply.split("Observation:");
      const [start, answer] = text.split("Final Answer:");
      const [, name, input] = ACTION.exec(start) ?? [];
      if (name) return { text: start, name, input };
      return { text, answer };
    }

    export default async (given) => {
      const { system, task, model, tools } = given;
      const messages = [
        { role: "system", content: system },
        { role: "user", content: task },
      ];
      while (true) {
        const { content } = await model({ messages });
        const { text, name, input, answer } =
          parse(content);
        if (answer) return answer.trim();

        const seen = name
          ? await tools.call(name.trim(), input.trim())
          : "Write an Action or a Final Answer.";
        messages.push(
          { role: "assistant", content: text },
          { role: "user", content: `Observation: ${seen}` },
        );
      }
    };
  right:
    # It reads line by line, grows one prompt, and parses the JSON itself.
    - |
      function fieldsOf(reply: string): Record<string, string> {
        const fields: Record<string, string> = {};
        let label = "Thought";
        for (const line of reply.split("\n")) {
          const found = /^(Thought|Action|Action Input|Observation|Final Answer):(.*)/.exec(line);
          if (found && "Action Input" in fields) break;
          if (found) label = found[1];
          fields[label] = found ? found[2].trim() : `${fields[label] ?? ""}\n${line}`;
        }
        return fields;
      }

      export default async function ({ system, task, model, tools }) {
        let prompt = `${system}\n\nQuestion: ${task}\n`;
        for (let turn = 0; turn < 10; turn++) {
          const reply = await model({ messages: [{ role: "user", content: prompt }], stop: ["Observation:"] });
          const { Action: name, "Action Input": input, "Final Answer": answer } = fieldsOf(reply.content);
          if (!name && answer) return answer;
          try {
            const args = JSON.parse(input);
            prompt += `Action: ${name}\nAction Input: ${JSON.stringify(args)}\n`;
            prompt += `Observation: ${await tools.call(name, args)}\n`;
          } catch {
            prompt += "That was not in the format. Try again.\n";
          }
        }
        return "Out of turns.";
      }
    # It takes the JSON by its braces, and leaves a hasty answer in the history.
    - |
      export default async ({ system, task, model, tools }) => {
        const converse = async (messages) => {
          const text = (await model({ messages })).content.replace(/^Observation:[^]*/m, "");
          const name = text.match(/^Action: *(\w+)/m)?.[1];
          if (!name && text.includes("Final Answer:")) return text.split("Final Answer:")[1];

          const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
          const content = name ? `Observation:\n${await tools.call(name, json)}` : system;
          return converse([...messages, { role: "assistant", content: text }, { role: "user", content }]);
        };
        return converse([{ role: "system", content: system }, { role: "user", content: task }]);
      };
  wrong:
    - export default () => "It is 24 °C in Beijing.";
    # It lets the script play on, and sends nothing back.
    - |
      export default async ({ system, task, model, tools }) => {
        while (true) {
          const { content } = await model({ messages: [{ role: "user", content: `${system}\n${task}` }] });
          const json = /{[^]*}/.exec(content)?.[0];
          if (json) await tools.call("get_weather", json);
          else if (content.includes("Final Answer:")) return content.split("Final Answer:")[1];
        }
      };
    # It trusts the server to stop before an Observation.
    - |
      export default async ({ system, task, model, tools }) => {
        const messages = [{ role: "system", content: system }, { role: "user", content: task }];
        while (true) {
          const reply = await model({ messages, stop: ["Observation:"] });
          const json = /{[^]*}/.exec(reply.content)?.[0];
          const answer = reply.content.split("Final Answer:")[1];
          if (!json && answer) return answer;
          const seen = json ? await tools.call("get_weather", json) : "Use the format.";
          messages.push(reply, { role: "user", content: `Observation: ${seen}` });
        }
      };

zh:
  Beijing: 北京
  Paris: 巴黎
  Nairobi: 内罗毕
  Oslo: 奥斯陆
  Lima: 利马
  "You have one tool: ": 你有一个工具：
  "To use it, write this and stop:": 要使用它，就写出下面两行，然后停下：
  "You have two tools: ": 你有两个工具：
  "To use one, write this and stop:": 要使用工具，就写出下面两行，然后停下：
  "Action: its name": "Action: 工具名"
  The time in a city: 查询某个城市的时间
  What time is it in Oslo?: 奥斯陆现在几点？
  It is 09:30 in Oslo.: 奥斯陆现在是 09:30。
  The loop ran a tool that the action did not name.: 循环运行的不是动作里写的那个工具。
  its arguments, as JSON: JSON 格式的参数
  "You will get an Observation. When you know enough, write:": 你会收到一条 Observation。信息足够时，写出：
  your answer: 你的答案
  The weather in a city: 查询某个城市的天气
  No data for ${args.city}.: 没有${args.city}的数据。
  How warm is it in Beijing?: 北京现在多少度？
  How warm is it in Paris?: 巴黎现在多少度？
  How warm is it in Lima?: 利马现在多少度？
  How warm is it in Oslo and in Nairobi?: 奥斯陆和内罗毕现在各是多少度？
  I will look it up.: 我来查一下。
  I had better check the weather.: 我最好查一下天气。
  I could not find out.: 我没能查到。
  One more to go.: 还差一个。
  My guess was wrong.: 我猜错了。
  It is probably hot.: 大概很热。
  It is 24 °C in Beijing.: 北京现在 24 °C。
  It is 31 °C in Paris.: 巴黎现在 31 °C。
  It is 17 °C in Paris.: 巴黎现在 17 °C。
  It is 19 °C in Lima.: 利马现在 19 °C。
  Write an Action or a Final Answer.: 请写出 Action 或 Final Answer。
  Keep each reply, cut off at any Observation.: 保留每条回复，但从 Observation 起全部截掉。
  "An action: await tools.call(name, jsonText), and": 有动作：await tools.call(name, jsonText)，
  'send "Observation: ..." as the user.': '再以 user 身份发回 "Observation: ..."。'
  "Else a Final Answer: return what follows it.": 否则，有 Final Answer：返回标签之后的内容。
  "Neither, or bad JSON: say so, and ask again.": 两者都没有，或 JSON 有误：告诉模型，再问。
  JSON and answers may take several lines.: JSON 和答案都可能占好几行。
  This request offers tools. In ReAct, only the prompt describes them.: 这个请求提供了工具。在 ReAct 里，工具只写在提示词中。
  The system prompt is not in this request, so the model does not know the format.: 这个请求里没有系统提示词，模型不知道该用什么格式。
  The task is not in this request. The model knows only what you send.: 这个请求里没有任务。模型只知道你发给它的内容。
  This reply gives the Final Answer, but the loop asked again.: 这条回复给出了 Final Answer，循环却又问了一次。
  The call failed. It needs the tool's name and the whole JSON, with nothing after it.: 调用失败了。它需要工具名和完整的 JSON，后面不能带别的内容。
  This reply has an action, but the loop did not run it.: 这条回复里有动作，循环却没有执行它。
  The Observation that the model made up is in this request. Cut it off, even if you send stop.: 模型编造的 Observation 还在这个请求里。即使发送了 stop，也要把它截掉。
  A result of the tool is missing from this request, so the model cannot use it.: 这个请求缺少工具的一个结果，模型也就用不上它。
  The model's own action is not in this request, so it cannot tell what the result is for.: 这个请求里没有模型自己写的动作，它无法知道结果对应什么。
  "The result lacks the label that the prompt promised: Observation.": 结果缺少提示词里约定的标签 Observation。
  The last reply could not be used, and nothing in this request tells the model so.: 上一条回复无法使用，这个请求却没有告诉模型。
  This request ends with the model's own words. Answer it in the user's role.: 这个请求以模型自己的话结尾。请以 user 身份回应它。
  The model was never asked.: 循环一次也没有问过模型。
  This reply has an action, but the loop ended before the model saw a result.: 这条回复里有动作，可模型还没看到结果，循环就结束了。
  The loop ended on a reply that it could not use. Tell the model what was wrong.: 循环遇到一条无法使用的回复就结束了。请告诉模型错在哪里。
  An action was run more than once.: 有一个动作被执行了不止一次。
  The loop should return all that follows the label Final Answer, and nothing else.: 循环应当返回 Final Answer 标签之后的全部内容，不多也不少。

lesson: { en: Write a function-calling loop, zh: 写一个函数调用循环 }
goal:
  en: Write the dozen lines that turn a model into an agent.
  zh: 亲手写出把模型变成智能体的那十几行代码。

scenario:
  loop: custom
  limits: { toolTimeoutMs: 2000 }
  task: &beijing How warm is it in Beijing?
  tools:
    - name: get_weather
      description: The weather in a city
      parameters: { type: object, properties: { city: { type: string } }, required: [city] }
      code: |
        const celsius = { Beijing: 24, Paris: 17, Nairobi: 21, Oslo: 6, Lima: 19 };
        if (!Object.hasOwn(celsius, args.city)) throw new Error(`No data for ${args.city}.`);
        return `${celsius[args.city]} °C`;
  script:
    - calls: [{ id: call_1, tool: get_weather, args: { city: Beijing } }]
    - say: It is 24 °C in Beijing.
  code: |
    export default async ({ task, model, tools }) => {
      const messages = [{ role: "user", content: task }];
      const request = { messages, tools: tools.list };
      const ask = () => model(request);

      const reply = await ask();
      const [call] = reply.tool_calls;
      messages.push(reply, {
        role: "tool",
        tool_call_id: call.id,
        content: await tools.call(call),
      });
      return (await ask()).content;
    };

steps:
  - show: source
    turn: 1
    phase: execute
    say:
      en: A model cannot run anything. Its reply only asks for get_weather, and it is your code that makes the call.
      zh: 模型什么都运行不了。它的回复只是请求调用 get_weather，真正执行调用的是你的代码。
    highlight: [reply.tool_calls, tools.call(call), { en: '{"city":"Beijing"}', zh: '{"city":"北京"}' }]
  - show: source
    turn: 2
    phase: request
    say:
      en: The model remembers nothing, so everything is sent again. The result goes with it, tied to its call by id.
      zh: 模型什么都不记得，所以一切都要重新发送。结果也随之发回，靠 id 与它的调用对应。
    highlight: ["tool_call_id: call.id", call_1]
  - show: request
    as: text
    turn: 2
    phase: request
    say:
      en: To the model, all of it is one text. A call is only what it writes after <tool_call>, for the server to parse.
      zh: 在模型看来，这一切只是一段文本。所谓调用，不过是它写在 <tool_call> 后面、交给服务器解析的文字。
    highlight: [<tool_call>]
  - show: source
    turn: 2
    phase: request
    say:
      en: This model makes two calls at once, and call_2 never gets its result. Most servers would refuse the request.
      zh: 这个模型一次发出两个调用，而 call_2 始终没有得到结果。多数服务器会拒绝这个请求。
    highlight: ["const [call]", call_2]
    scenario:
      task: &two-cities Is it warmer in Beijing or in Paris?
      script: &two-calls
        - calls:
            - { id: call_1, tool: get_weather, args: { city: Beijing } }
            - { id: call_2, tool: get_weather, args: { city: Paris } }
        - say: Beijing is warmer.
  - show: turns
    turn: 3
    say:
      en: Nothing obliges a model to finish. This one asks the same thing for ever, so a loop needs a limit of its own.
      zh: 没有什么能强迫模型收尾。这个模型会永远问同一件事，所以循环必须自己设上限。
    highlight: [{ en: Let me check once more., zh: 我再确认一次。 }]
    scenario:
      loop: function-calling
      limits: { maxSteps: 3 }
      rules: &for-ever
        - when: {}
          say: Let me check once more.
          calls: [{ tool: get_weather, args: { city: Beijing } }]

question:
  ask:
    en: A reply says “It is probably 20 °C”, and also calls get_weather. What should the loop do?
    zh: 一条回复说“大概是 20 °C”，同时还调用了 get_weather。循环该怎么做？
  choices:
    - { en: Return the text as the answer, zh: 把这段文字当作答案返回 }
    - { en: Run the call and return its result, zh: 执行调用，并返回调用的结果 }
    - { en: Run the call and ask the model again, zh: 执行调用，然后再问模型 }
  answer: 3
  because:
    en: Models often talk while they work, and a result is for the model to read. Only a reply with no calls is an answer.
    zh: 模型常常边做边说，而结果是给模型读的。只有不带调用的回复才是答案。

exercise:
  ask:
    en: Write the loop. Run every call, send back every result, and give up after 6 turns.
    zh: 写出这个循环：执行每个调用，发回每个结果，6 轮之后就放弃。
  edit: [code]
  scenario:
    code: |
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: task }];

        const request = { messages, tools: tools.list };
        const reply = await model(request);
        // A reply with no tool_calls is the answer.
        // Otherwise add it to messages. For each call,
        // await tools.call(call), and add the result as
        //   { role: "tool", tool_call_id, content }
        // Then ask again. If the 6th reply still calls,
        // return a text of your own that says so.
        return "Not written yet.";
      };
  cases:
    - name: { en: One call, zh: 一个调用 }
      vars: { task: *beijing, results: { call_1: 24 °C } }
      expect:
        code:
          # A check that holds the word "answer" is not run unless there is one, so this check avoids the word.
          - &sent |
            const asked = [];
            for (const { turn, messages, tools, reply } of requests) {
              const slip = (reason) => ({ turn, reason });
              if (turn > 6) return slip("The model is asked a 7th time. Give up after 6 turns.");
              if (!messages.some(({ content }) => content?.includes(vars.task)))
                return slip("The task is not in this request. The model knows only what you send.");
              if (turn < 6 && !tools.includes("get_weather"))
                return slip("This request offers no tools, so a real model could not call one.");

              for (const { id } of asked) {
                const results = messages.filter((message) => message.tool_call_id === id);
                if (results.length === 0) return slip(`This request lacks ${id} and its result.`);
                if (results.length > 1) return slip(`This request holds the result of ${id} more than once.`);
                if (!results[0].content.trim() || !results[0].content.includes(vars.results[id] ?? "24 °C"))
                  return slip(`The message for ${id} does not hold what the tool gave for that call.`);
              }

              if (!reply?.tool_calls && turn < requests.length)
                return { turn, phase: "reply", reason: "This reply makes no calls, so the model was done. The loop asked again." };
              asked.push(...(reply?.tool_calls ?? []));
            }
            if (requests.length === 0) return "The model was never asked.";

            const { turn, reply } = requests.at(-1);
            if (reply?.tool_calls && turn < 6)
              return { turn, phase: "reply", reason: "This reply calls a tool, but the loop ended before the model saw a result." };
            return calls.length <= asked.length || { turn: 1, phase: "execute", reason: "The loop ran more calls than the model made." };
          - &returned |
            const { turn, reply } = requests.at(-1) ?? {};
            const reason = "This reply is the answer, but the loop did not return its content.";
            return answer.trim() === reply?.content || { turn, phase: "reply", reason };
    - name: { en: Two calls at once, zh: 一次两个调用 }
      otherwise: { en: This model makes two calls in one reply., zh: 这个模型在一条回复里发出两个调用。 }
      task: *two-cities
      script: *two-calls
      vars: { task: *two-cities, results: { call_1: 24 °C, call_2: 17 °C } }
      expect: &answered { code: [*sent, *returned] }
    - name: { en: Talks while calling, zh: 边说边调用 }
      otherwise: { en: This model guesses aloud while it calls., zh: 这个模型一边调用，一边随口猜测。 }
      task: &lima How warm is it in Lima?
      script:
        - say: It is probably 30 °C.
          calls: [{ id: call_7, tool: get_weather, args: { city: Lima } }]
        - say: It is 19 °C in Lima.
      vars: { task: *lima, results: { call_7: 19 °C } }
      expect: *answered
    - name: { en: A tool fails, zh: 工具出错 }
      otherwise:
        en: This model gets its call wrong twice, and has to read each error.
        zh: 这个模型两次把调用写错，每次的错误它都得读到。
      task: &nairobi How warm is it in Nairobi?
      script:
        - calls: [{ id: call_a, tool: get_weather, args: { city: Kenya } }]
        - calls: [{ id: call_b, tool: get_weather, args: '{"city": Nairobi}' }]
        - calls: [{ id: call_c, tool: get_weather, args: { city: Nairobi } }]
        - say: It is 21 °C in Nairobi.
      vars: { task: *nairobi, results: { call_a: No data for Kenya., call_b: "", call_c: 21 °C } }
      expect: *answered
    - name: { en: Takes six turns, zh: 用满六轮 }
      otherwise: { en: This model answers on its last turn., zh: 这个模型到最后一轮才作答。 }
      task: &coldest Which of our five offices is coldest?
      script:
        - calls: [{ id: call_1, tool: get_weather, args: { city: Paris } }]
        - calls: [{ id: call_2, tool: get_weather, args: { city: Lima } }]
        - calls: [{ id: call_3, tool: get_weather, args: { city: Oslo } }]
        - calls: [{ id: call_4, tool: get_weather, args: { city: Nairobi } }]
        - calls: [{ id: call_5, tool: get_weather, args: { city: Beijing } }]
        - say: Oslo is coldest.
      vars: { task: *coldest, results: { call_1: 17 °C, call_2: 19 °C, call_3: 6 °C, call_4: 21 °C, call_5: 24 °C } }
      expect: *answered
    - name: { en: Never stops, zh: 永不停止 }
      otherwise: { en: This model would call for ever., zh: 这个模型会永远调用下去。 }
      rules: *for-ever
      vars: { task: *beijing, results: {} }
      expect:
        code:
          - *sent
          - |
            const { turn, reply } = requests.at(-1) ?? {};
            const reason = "This reply is no answer. Return a text of your own that says the loop gave up.";
            const borrowed = [reply?.content, calls.at(-1)?.output];
            const isOwn = !borrowed.includes(answer.trim()) && !/^(Not written yet\.|还没写。)$/.test(answer);
            return isOwn || { turn, phase: "reply", reason };
  hints:
    - en: Put the request inside a for loop that counts turns. Return from inside it when reply.tool_calls is missing.
      zh: 把请求放进一个计数轮次的 for 循环。没有 reply.tool_calls 时，就从循环里返回。
    - en: Push the reply once, before its results. Use for…of over the calls, since forEach does not wait for an await.
      zh: 先把回复加入一次，再加入它的结果。用 for…of 遍历调用，因为 forEach 不会等待 await。
  solution: |
    export default async ({ task, model, tools }) => {
      const messages = [{ role: "user", content: task }];

      for (let turn = 1; turn <= 6; turn++) {
        const request = { messages, tools: tools.list };
        const reply = await model(request);
        if (!reply.tool_calls) return reply.content;

        messages.push(reply);
        for (const call of reply.tool_calls) {
          messages.push({
            role: "tool",
            tool_call_id: call.id,
            content: await tools.call(call),
          });
        }
      }
      return "I gave up after 6 turns.";
    };
  right:
    - |
      interface Call { id: string }

      export default function ({ task, model, tools }): Promise<string> {
        const resultOf = async (call: Call) => ({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });

        async function converse(messages: object[], left: number): Promise<string> {
          if (left === 0) return "Out of turns.";
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls?.length) return reply.content;
          return converse([...messages, reply, ...(await Promise.all(reply.tool_calls.map(resultOf)))], left - 1);
        }
        return converse([{ role: "user", content: task }], 6);
      }
    - |
      export default async function ({ task, system, model, tools }) {
        const messages = [{ role: "system", content: system }, { role: "user", content: task }];
        let turns = 0;
        while (true) {
          const reply = await model({ messages, tools: tools.list });
          messages.push({ role: "assistant", content: reply.content, tool_calls: reply.tool_calls });
          if (reply.tool_calls === undefined) return reply.content;
          if (++turns === 6) return `Stopped. The model last said: ${reply.content}`;
          for (const { id, function: { name, arguments: written } } of reply.tool_calls) {
            let result;
            try {
              result = await tools.call(name, JSON.parse(written));
            } catch (error) {
              result = { error: error.message };
            }
            messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
          }
        }
      }
  wrong:
    - export default () => "It is 24 °C in Beijing.";
    # It lets the script play on, and sends nothing back.
    - |
      export default async ({ task, model, tools }) => {
        for (let turn = 1; turn <= 6; turn++) {
          const reply = await model({ messages: [{ role: "user", content: task }], tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          for (const call of reply.tool_calls) await tools.call(call);
        }
        return "I gave up.";
      };
    # It makes the results up.
    - |
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: task }];
        for (let turn = 1; turn <= 6; turn++) {
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          messages.push(reply, ...reply.tool_calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: "24 °C" })));
        }
        return "I gave up.";
      };
    # forEach does not wait.
    - |
      export default async ({ task, model, tools }) => {
        const messages = [{ role: "user", content: task }];
        for (let turn = 1; turn <= 6; turn++) {
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          messages.push(reply);
          reply.tool_calls.forEach(async (call) => {
            messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });
          });
        }
        return "I gave up.";
      };

zh:
  Beijing: 北京
  Paris: 巴黎
  Nairobi: 内罗毕
  Oslo: 奥斯陆
  Lima: 利马
  Kenya: 肯尼亚
  The weather in a city: 查询某个城市的天气
  No data for ${args.city}.: 没有${args.city}的数据。
  No data for Kenya.: 没有肯尼亚的数据。
  How warm is it in Beijing?: 北京现在多少度？
  How warm is it in Lima?: 利马现在多少度？
  How warm is it in Nairobi?: 内罗毕现在多少度？
  Is it warmer in Beijing or in Paris?: 北京和巴黎哪里更暖和？
  Which of our five offices is coldest?: 我们的五个办事处，哪个最冷？
  Let me check once more.: 我再确认一次。
  It is probably 30 °C.: 大概是 30 °C。
  It is 24 °C in Beijing.: 北京现在 24 °C。
  It is 19 °C in Lima.: 利马现在 19 °C。
  It is 21 °C in Nairobi.: 内罗毕现在 21 °C。
  Beijing is warmer.: 北京更暖和。
  Oslo is coldest.: 奥斯陆最冷。
  Not written yet.: 还没写。
  I gave up after 6 turns.: 已经 6 轮了，我放弃。
  A reply with no tool_calls is the answer.: 没有 tool_calls 的回复就是答案。
  Otherwise add it to messages. For each call,: 否则把它加入 messages。对每个调用
  await tools.call(call), and add the result as: 执行 await tools.call(call)，再加入结果：
  Then ask again. If the 6th reply still calls,: 然后再问。如果第 6 条回复还在调用，
  return a text of your own that says so.: 就返回你自己写的一句话，说明已放弃。
  The model is asked a 7th time. Give up after 6 turns.: 这是第 7 次问模型了。6 轮之后就该放弃。
  The task is not in this request. The model knows only what you send.: 这个请求里没有任务。模型只知道你发给它的内容。
  This request offers no tools, so a real model could not call one.: 这个请求没有提供工具，真实的模型将无从调用。
  This request lacks ${id} and its result.: 这个请求缺少 ${id} 及其结果。
  This request holds the result of ${id} more than once.: 这个请求里，${id} 的结果出现了不止一次。
  The message for ${id} does not hold what the tool gave for that call.: ${id} 的消息里不是工具为该调用给出的结果。
  This reply makes no calls, so the model was done. The loop asked again.: 这条回复没有调用，说明模型已经完成，循环却又问了一次。
  The model was never asked.: 循环一次也没有问过模型。
  This reply calls a tool, but the loop ended before the model saw a result.: 这条回复调用了工具，可模型还没看到结果，循环就结束了。
  The loop ran more calls than the model made.: 循环执行的调用比模型发出的还多。
  This reply is the answer, but the loop did not return its content.: 这条回复就是答案，循环却没有返回它的 content。
  This reply is no answer. Return a text of your own that says the loop gave up.: 这条回复不是答案。请返回你自己写的一句话，说明循环已放弃。

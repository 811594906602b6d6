lesson: { en: Write a function-calling loop, zh: 写一个函数调用循环 }
goal:
  en: Write the dozen lines that turn a model into an agent.
  zh: 亲手写出把模型变成智能体的那十几行代码。

scenario:
  loop: custom
  task: How warm is it in Beijing?
  tools:
    - name: get_weather
      description: The weather in a city
      parameters: { type: object, properties: { city: { type: string } }, required: [city] }
      code: |
        const celsius = { Beijing: 24, Paris: 17, Nairobi: 21, Oslo: 6, Lima: 19 };
        if (!Object.hasOwn(celsius, args.city)) throw new Error(`No data for ${args.city}.`);
        return `${celsius[args.city]} °C`;
  script:
    - say: I will look it up.
      calls: [{ id: call_1, tool: get_weather, args: { city: Beijing } }]
    - say: It is 24 °C in Beijing.
  code: |
    export default async ({ task, model, tools }) => {
      const messages = [{ role: "user", content: task }];
      const ask = () => model({ messages, tools: tools.list });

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
    phase: observe
    say:
      en: A model cannot run anything. It only asks for get_weather, and this program mistakes that for the answer.
      zh: 模型什么都运行不了。它只是请求调用 get_weather，而这个程序却把请求当成了答案。
    highlight: [return reply.content]
    scenario:
      code: |
        export default async ({ task, model, tools }) => {
          const reply = await model({
            messages: [{ role: "user", content: task }],
            tools: tools.list,
          });
          return reply.content;
        };
  - show: source
    turn: 2
    phase: request
    say:
      en: Your code runs the call and asks again. The model remembers nothing, so the task and its own reply go back too.
      zh: 由你的代码执行调用，然后再问一次。模型什么都不记得，所以任务和它自己的回复也要一起发回去。
    highlight: [tools.call(call), 24 °C]
  - show: request
    as: text
    turn: 2
    phase: request
    say:
      en: To the model, all of it is one text. A call is text that it was trained to write, and that the server parses.
      zh: 在模型看来，这一切只是一段文本。所谓调用，就是它学会写出、再由服务器解析的文本。
    highlight: [24 °C]
  - show: source
    turn: 2
    phase: request
    say:
      en: This model makes two calls at once, and call_2 never gets its result. A real server would refuse the request.
      zh: 这个模型一次发出两个调用，而 call_2 始终没有得到结果。真实的服务器会拒绝这个请求。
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

        const reply = await model({
          messages,
          tools: tools.list,
        });
        // A reply with no tool_calls is the answer.
        // Otherwise add it to messages. For each call,
        // await tools.call(call), and add the result as
        //   { role: "tool", tool_call_id, content }
        // Then ask again. If the 6th reply still calls,
        // return a text of your own that says so.
        return reply.content;
      };
  cases:
    - name: { en: One call, zh: 一个调用 }
      otherwise:
        en: The model needs its call run, and the result sent back with all that came before.
        zh: 模型需要你执行它的调用，再把结果连同之前的全部内容一起发回去。
      script: &one-call
        - say: I will look it up.
          calls: [{ id: call_1, tool: get_weather, args: { city: Beijing } }]
        - say: It is 24 °C in Beijing.
      vars: { script: *one-call, task: "How warm is it in Beijing?", results: { call_1: 24 °C } }
      expect: &answered
        code:
          - &sent |
            const replies = vars.script ?? [];
            for (const { turn, messages, tools } of requests) {
              const slip = (reason) => ({ turn, reason });
              if (turn > 6) return slip("The model is asked a 7th time. Give up after 6 turns.");
              if (vars.script && turn > replies.length)
                return slip("The last reply had no calls, so it was the answer. The loop asked again.");
              if (!messages.some(({ content }) => content?.includes(vars.task)))
                return slip("The task is not in this request. The model knows only what you send.");
              if (turn < 6 && !tools.includes("get_weather"))
                return slip("This request offers no tools, so a real model could not call one.");

              for (const { id } of replies.slice(0, turn - 1).flatMap(({ calls }) => calls)) {
                const results = messages.filter((message) => message.tool_call_id === id);
                if (results.length === 0) return slip(`This request lacks ${id} and its result, so the model has no memory of them.`);
                if (results.length > 1) return slip(`This request holds the result of ${id} more than once.`);
                if (!results[0].content.includes(vars.results[id]))
                  return slip(`The message for ${id} does not hold what the tool gave for that call.`);
              }
            }
            if (requests.length === 0) return "The model was never asked.";

            const turn = requests.length;
            if (turn < (vars.script?.length ?? 6))
              return { turn, phase: "reply", reason: "This reply calls a tool, so it is not the answer. The loop stopped here." };
            if (vars.results && calls.length > Object.keys(vars.results).length) return "A call was run more than once.";
            return true;
          - |
            const reason = "This reply is the answer, but the loop returned something other than its content.";
            return answer.trim() === vars.script.at(-1).say || { turn: requests.length, phase: "reply", reason };
    - name: { en: Two calls at once, zh: 一次两个调用 }
      otherwise:
        en: One reply may make several calls, and each needs a result under its own id.
        zh: 一条回复可以发出多个调用，每个调用都需要一个带着自己 id 的结果。
      task: *two-cities
      script: *two-calls
      vars: { script: *two-calls, task: *two-cities, results: { call_1: 24 °C, call_2: 17 °C } }
      expect: *answered
    - name: { en: A tool fails, zh: 工具出错 }
      otherwise:
        en: An error is a result like any other. A model that reads it can mend its call.
        zh: 错误和其他结果没有两样。模型读到它，才能改正自己的调用。
      task: &misspelt How warm is it in Nairobi?
      script: &tool-fails
        - calls: [{ id: call_a, tool: get_weather, args: { city: Kenya } }]
        - calls: [{ id: call_b, tool: get_weather, args: '{"city": "Nairobi"' }]
        - calls: [{ id: call_c, tool: get_weather, args: { city: Nairobi } }]
        - say: It is 21 °C in Nairobi.
      vars: { script: *tool-fails, task: *misspelt, results: { call_a: No data for, call_b: JSON, call_c: 21 °C } }
      expect: *answered
    - name: { en: Never stops, zh: 永不停止 }
      otherwise:
        en: This model calls for ever, so the loop has to end the run itself.
        zh: 这个模型会一直调用下去，所以必须由循环来结束运行。
      rules: *for-ever
      vars: { task: "How warm is it in Beijing?" }
      expect: { code: [*sent] }
  hints:
    - en: Put the request inside a for loop that counts turns. Return from inside it when reply.tool_calls is missing.
      zh: 把请求放进一个计数轮次的 for 循环。没有 reply.tool_calls 时，就从循环里返回。
    - en: Push the reply once, before its results. Use for…of over the calls, since forEach does not wait for an await.
      zh: 先把回复加入一次，再加入它的结果。用 for…of 遍历调用，因为 forEach 不会等待 await。
  solution: |
    export default async ({ task, model, tools }) => {
      const messages = [{ role: "user", content: task }];

      for (let turn = 1; turn <= 6; turn++) {
        const reply = await model({
          messages,
          tools: tools.list,
        });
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

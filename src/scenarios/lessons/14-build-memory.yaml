lesson: { en: Write a memory that fits, zh: 写一个装得下的记忆 }
goal:
  en: Decide what a model forgets when its conversation outgrows the budget.
  zh: 当对话超出预算时，由你决定模型该忘掉什么。

scenario:
  loop: custom
  limits: { contextTokens: 500, toolTimeoutMs: 2000 }
  system: &system You look after a web shop.
  task: &task Read the logs. When did the shop return errors?
  tools:
    # A log is the same in every language, so a cut at so many characters gets the same verdict in each.
    - name: read_log
      description: One hour of the log
      parameters: { type: object, properties: { hour: { type: integer } }, required: [hour] }
      code: |
        const status = [8, 13].includes(args.hour) ? 500 : 200;
        const count = args.hour === 13 ? 100 : 6;
        const line = (_, at) => `${args.hour}:${10 + Math.floor((at * 48) / count)} GET /cart ${status} ${30 + at} ms`;
        return Array.from({ length: count }, line).join("\n");
  script:
    - calls: [{ id: call_1, tool: read_log, args: { hour: 1 } }]
    - calls: [{ id: call_2, tool: read_log, args: { hour: 2 } }]
    - calls: [{ id: call_3, tool: read_log, args: { hour: 3 } }]
    - calls: [{ id: call_4, tool: read_log, args: { hour: 4 } }]
    - calls: [{ id: call_5, tool: read_log, args: { hour: 5 } }]
    - calls: [{ id: call_6, tool: read_log, args: { hour: 6 } }]
    - calls: [{ id: call_7, tool: read_log, args: { hour: 7 } }]
    - calls: [{ id: call_8, tool: read_log, args: { hour: 8 } }]
    - say: The errors began at 8:10.
  code: |
    // Return what to send, in at most `room` tokens.
    // Always keep the system prompt and the task.
    // Drop the oldest turns, and no more than you must.
    // A turn is a reply with all of its results.
    // Keep the newest turn. If it is too big alone,
    // cut its results short, and keep their start.
    function fit(messages, room) {
      return messages;
    }

    // Of any value. It errs on the high side.
    // It is slow, so cut in big steps.
    const tokensOf = (value) =>
      JSON.stringify(value).match(/\w+|[^\s"]/g).length;

    export default async (given) => {
      const { system, task, model, tools, limits } = given;
      const room =
        limits.contextTokens - tokensOf(tools.list);
      const all = [
        { role: "system", content: system },
        { role: "user", content: task },
      ];
      while (true) {
        const messages = fit(all, room);
        const request = { messages, tools: tools.list };
        const reply = await model(request);
        if (!reply.tool_calls) return reply.content;

        all.push(reply);
        for (const call of reply.tool_calls) {
          all.push({
            role: "tool",
            tool_call_id: call.id,
            content: await tools.call(call),
          });
        }
      }
    };

steps:
  - show: context
    turn: 8
    phase: request
    say:
      en: A model's only memory is the request. Each read_log adds to it, and by now it has outgrown the budget of 500 tokens.
      zh: 请求就是模型唯一的记忆。每次 read_log 都让它变长，到现在已经超出了 500 token 的预算。
    highlight: ["500"]
  - show: source
    turn: 2
    phase: request
    say:
      en: Sending only the last few messages keeps it small. But the task is the oldest message, so it is the first to go.
      zh: 只发最后几条消息，请求是变小了。可任务是最早的消息，于是它最先被丢掉。
    highlight: [all.slice(-2)]
    scenario:
      code: |
        export default async ({ task, model, tools }) => {
          const all = [{ role: "user", content: task }];
          while (true) {
            const messages = all.slice(-2);
            const request = { messages, tools: tools.list };
            const reply = await model(request);
            if (!reply.tool_calls) return reply.content;

            all.push(reply);
            for (const call of reply.tool_calls)
              all.push({ role: "tool", tool_call_id: call.id,
                content: await tools.call(call) });
          }
        };
  - show: source
    turn: 2
    phase: request
    say:
      en: Now the task stays, but call_1 is cut off from its result. Most servers refuse that, so drop only whole turns.
      zh: 现在任务留住了，但这一刀把 call_1 和它的结果分开了。多数服务器会拒绝这种请求，所以只能整轮丢弃。
    highlight: [all.slice(-1), call_1]
    scenario:
      code: |
        export default async ({ task, model, tools }) => {
          const first = { role: "user", content: task };
          const all = [];
          while (true) {
            const messages = [first, ...all.slice(-1)];
            const request = { messages, tools: tools.list };
            const reply = await model(request);
            if (!reply.tool_calls) return reply.content;

            all.push(reply);
            for (const call of reply.tool_calls)
              all.push({ role: "tool", tool_call_id: call.id,
                content: await tools.call(call) });
          }
        };
  - show: context
    turn: 3
    phase: request
    say:
      en: This one result has 1,003 tokens, twice the budget. The model has yet to read it, so cut it rather than drop it.
      zh: 单是这个结果就有 1,003 个 token，是预算的两倍。模型还没读过它，所以只能截短，不能丢掉。
    highlight: ["1,003"]
    scenario:
      script:
        - calls: [{ tool: read_log, args: { hour: 12 } }]
        - calls: [{ tool: read_log, args: { hour: 13 } }]
        - calls: [{ tool: read_log, args: { hour: 14 } }]
        - calls: [{ tool: read_log, args: { hour: 15 } }]
        - say: The errors began at 13:10.

question:
  ask:
    en: The turn that read hour 1 is dropped. What does the model know of that log?
    zh: 循环丢掉了读取第 1 小时日志的那一轮。关于那段日志，模型还知道什么？
  choices:
    - { en: "All of it, since it has read it once", zh: 全都知道，因为它读过一次 }
    - { en: The gist of it, zh: 知道个大概 }
    - { en: Only what the remaining messages say of it, zh: 只知道剩下的消息里提到的内容 }
  answer: 3
  because:
    en: A model keeps nothing between requests. That is why agents that run for long write notes, or a summary of what they drop.
    zh: 模型在两次请求之间什么都不保留。所以长时间运行的智能体会记笔记，或者为丢掉的内容写摘要。

exercise:
  ask:
    en: Write fit, so that every request stays within the budget and the model forgets as little as it can.
    zh: 写出 fit，让每个请求都不超出预算，同时让模型忘得尽量少。
  edit: [code]
  cases:
    - name: { en: A long run, zh: 读个不停 }
      otherwise: { en: This model reads eight logs in a row., zh: 这个模型一连读了八段日志。 }
      vars: { system: *system, task: *task, budget: 500 }
      expect: &fitted
        code:
          # A check that holds the word "answer" is not run unless there is one, so this check avoids the word.
          - |
            // The starter's measure. Only a turn that would clearly have fitted by it counts as dropped too soon.
            const tokensOf = (value) => JSON.stringify(value).match(/\w+|[^\s"]/g).length;
            const wouldFit = (messages) => tokensOf(messages) <= 0.7 * vars.budget;
            const isHuge = ({ content }) => tokensOf(content) > vars.budget;

            const turns = [];
            for (const { turn, messages, tools, tokens, reply } of requests) {
              const slip = (reason) => ({ turn, reason });
              const says = (text) => messages.some(({ content }) => content?.includes(text));
              const holds = (result, _at, batch) => {
                const sent = messages.find((message) => message.tool_call_id === result.tool_call_id);
                const least = isHuge(result) ? 150 : batch.some(isHuge) ? 4 : Infinity;
                return sent?.content.includes(result.content.slice(0, least));
              };
              if (!says(vars.task)) return slip("The task is not in this request, so the model does not know what to do.");
              if (!says(vars.system)) return slip("The system prompt is not in this request.");
              if (!tools.includes("read_log")) return slip("This request does not offer read_log.");
              if (tokens > vars.budget) return slip(`This request has ${tokens} tokens, and the budget is ${vars.budget}.`);

              const missing = turns.findLast(({ results }) => !results.every(holds));
              if (missing && missing === turns.at(-1))
                return slip("The newest result is missing, or cut more than it had to be. The model has not read it yet.");

              const isCrowded = missing && turns.slice(missing.turn - 1).some(({ results }) => results.some(isHuge));
              if (missing && !isCrowded) {
                if (turns.slice(0, missing.turn - 1).some(({ results }) => results.every(holds)))
                  return slip(`This request drops or cuts turn ${missing.turn}, and keeps an older one.`);
                if (wouldFit([...messages, missing.reply, ...missing.results]))
                  return slip(`This request drops or cuts turn ${missing.turn}, though there is room for it.`);
              }

              const order = messages.flatMap((message) => turns.find(({ results }) => results[0].tool_call_id === message.tool_call_id)?.turn ?? []);
              if (order.some((each, at) => each <= order[at - 1])) return slip("The turns in this request are out of order.");
              if (!reply?.tool_calls) continue;

              const results = reply.tool_calls.map(({ id, function: { arguments: written } }) => {
                const call = calls.find(({ args }) => JSON.stringify(args) === written);
                return { role: "tool", tool_call_id: id, content: call?.output ?? "" };
              });
              if (turn === requests.length || results.some(({ content }) => !content.includes("GET /cart")))
                return { turn, phase: "reply", reason: "This reply asks for a log, and the model never gets it." };
              turns.push({ turn, reply, results });
            }
            return requests.length > 0 || "The model was never asked.";
          - |
            const { turn, reply } = requests.at(-1) ?? {};
            const reason = "This reply is the answer, but the loop did not return its content.";
            return answer.trim() === reply?.content || { turn, phase: "reply", reason };
    - name: { en: Several calls, zh: 一次多个调用 }
      otherwise: { en: This model reads up to three logs in a turn., zh: 这个模型一轮最多读三段日志。 }
      limits: { contextTokens: 600 }
      script:
        - calls:
            - { tool: read_log, args: { hour: 1 } }
            - { tool: read_log, args: { hour: 2 } }
        - calls:
            - { tool: read_log, args: { hour: 3 } }
            - { tool: read_log, args: { hour: 4 } }
            - { tool: read_log, args: { hour: 5 } }
        - calls: [{ tool: read_log, args: { hour: 6 } }]
        - calls:
            - { tool: read_log, args: { hour: 7 } }
            - { tool: read_log, args: { hour: 8 } }
        - say: The errors began at 8:10.
      vars: { system: *system, task: *task, budget: 600 }
      expect: *fitted
    - name: { en: One huge result, zh: 一个超大结果 }
      otherwise: { en: One log here is bigger than the whole budget., zh: 这里有一段日志比整个预算还大。 }
      script:
        - calls: [{ tool: read_log, args: { hour: 11 } }]
        - calls: [{ tool: read_log, args: { hour: 13 } }]
        - calls: [{ tool: read_log, args: { hour: 12 } }]
        - calls: [{ tool: read_log, args: { hour: 13 } }, { tool: read_log, args: { hour: 14 } }]
        - say: The errors began at 13:10.
      vars: { system: *system, task: *task, budget: 500 }
      expect: *fitted
    - name: { en: Tight budget, zh: 预算很紧 }
      otherwise: { en: Here the budget is only 300 tokens., zh: 这里的预算只有 300 token。 }
      limits: { contextTokens: 300 }
      vars: { system: *system, task: *task, budget: 300 }
      expect: *fitted
    - name: { en: All fits, zh: 全都装得下 }
      otherwise: { en: Here the budget holds the whole run., zh: 这里的预算装得下整个运行。 }
      limits: { contextTokens: 2000 }
      vars: { system: *system, task: *task, budget: 2000 }
      expect: *fitted
  hints:
    - en: Set the first two messages aside. In the rest, each turn starts at a message whose role is assistant, so cut only there.
      zh: 先把前两条消息放在一边。其余消息里，每一轮都从 role 为 assistant 的消息开始，所以只在那里下刀。
    - en: Drop turns while it is too big and more than one is left. If it is still too big, halve the content of each result until it fits.
      zh: 只要还装不下，而且剩下不止一轮，就继续丢。如果仍然装不下，就把每个结果的 content 减半，直到装下为止。
  solution: |
    function fit([system, task, ...turns], room) {
      const all = () => [system, task, ...turns];
      const isOver = () => tokensOf(all()) > room;
      const second = () => turns.findIndex(
        ({ role }, at) => at > 0 && role === "assistant",
      );

      while (isOver() && second() > 0)
        turns = turns.slice(second());
      for (let cuts = 0; isOver() && cuts < 20; cuts++)
        turns = turns.map(halved);
      return all();
    }

    function halved(message) {
      if (message.role !== "tool") return message;
      const { content } = message;
      const start = content.slice(0, content.length / 2);
      return { ...message, content: `${start}…` };
    }

    // Of any value. It errs on the high side.
    // It is slow, so cut in big steps.
    const tokensOf = (value) =>
      JSON.stringify(value).match(/\w+|[^\s"]/g).length;

    export default async (given) => {
      const { system, task, model, tools, limits } = given;
      const room =
        limits.contextTokens - tokensOf(tools.list);
      const all = [
        { role: "system", content: system },
        { role: "user", content: task },
      ];
      while (true) {
        const messages = fit(all, room);
        const request = { messages, tools: tools.list };
        const reply = await model(request);
        if (!reply.tool_calls) return reply.content;

        all.push(reply);
        for (const call of reply.tool_calls) {
          all.push({
            role: "tool",
            tool_call_id: call.id,
            content: await tools.call(call),
          });
        }
      }
    };
  right:
    # It keeps whole turns, fills the room from the newest, and cuts the middle out of a result as it arrives.
    - |
      const tokensOf = (value) => JSON.stringify(value).match(/\w+|[^\s"]/g).length;

      export default async function ({ system, task, model, tools, limits }): Promise<string> {
        const pinned = [{ role: "system", content: system }, { role: "user", content: task }];
        const room: number = limits.contextTokens - tokensOf([pinned, tools.list]);
        const turns: object[][] = [];

        const newest = (count: number): object[] => turns.slice(-count).flat();
        const recall = (count = 1): object[] =>
          count < turns.length && tokensOf(newest(count + 1)) <= room ? recall(count + 1) : newest(count);

        async function resultOf(call): Promise<object> {
          const text: string = await tools.call(call);
          const content = tokensOf(text) > room ? `${text.slice(0, 200)}\n[cut]\n${text.slice(-100)}` : text;
          return { role: "tool", tool_call_id: call.id, content };
        }

        while (true) {
          const reply = await model({ messages: [...pinned, ...recall()], tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          turns.push([reply, ...(await Promise.all(reply.tool_calls.map(resultOf)))]);
        }
      }
    # It trims the history in place.
    - |
      const tokensOf = (value) => JSON.stringify(value).match(/\w+|[^\s"]/g).length;

      export default async ({ system, task, model, tools, limits }) => {
        const messages = [{ role: "system", content: system }, { role: "user", content: task }];
        const isOver = () => tokensOf({ messages, tools: tools.list }) > limits.contextTokens;
        while (true) {
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          messages.push(reply);
          for (const call of reply.tool_calls)
            messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });

          while (isOver() && messages[2] !== reply) messages.splice(2, 1 + messages[2].tool_calls.length);
          const results = messages.filter(({ role }) => role === "tool");
          const [longest] = results.sort((a, b) => b.content.length - a.content.length);
          while (isOver()) longest.content = longest.content.slice(0, -200);
        }
      };
  wrong:
    - export default () => "The errors began at 8:10.";
    # It sends only the newest turn.
    - |
      export default async ({ system, task, model, tools }) => {
        const pinned = [{ role: "system", content: system }, { role: "user", content: task }];
        let turn = [];
        while (true) {
          const reply = await model({ messages: [...pinned, ...turn], tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          turn = [reply];
          for (const call of reply.tool_calls)
            turn.push({ role: "tool", tool_call_id: call.id, content: (await tools.call(call)).slice(0, 400) });
        }
      };
    # It keeps every turn, and next to nothing of each result.
    - |
      export default async ({ system, task, model, tools }) => {
        const messages = [{ role: "system", content: system }, { role: "user", content: task }];
        while (true) {
          const reply = await model({ messages, tools: tools.list });
          if (!reply.tool_calls) return reply.content;
          messages.push(reply);
          for (const call of reply.tool_calls)
            messages.push({ role: "tool", tool_call_id: call.id, content: (await tools.call(call)).slice(0, 15) });
        }
      };

zh:
  You look after a web shop.: 你负责维护一家网店。
  Read the logs. When did the shop return errors?: 读一读日志。网店是什么时候报错的？
  One hour of the log: 读取一个小时的日志
  The errors began at 8:10.: 错误从 8:10 开始出现。
  The errors began at 13:10.: 错误从 13:10 开始出现。
  Return what to send, in at most `room` tokens.: 返回要发送的消息，最多 room 个 token。
  Always keep the system prompt and the task.: 系统提示词和任务必须始终保留。
  Drop the oldest turns, and no more than you must.: 从最早的轮次丢起，能少丢就少丢。
  A turn is a reply with all of its results.: 一轮是指一条回复和它的全部结果。
  Keep the newest turn. If it is too big alone,: 最新的一轮要保留。如果单是它就装不下，
  cut its results short, and keep their start.: 就截短它的结果，保留开头。
  Of any value. It errs on the high side.: 适用于任何值。估算会偏高。
  It is slow, so cut in big steps.: 它比较慢，所以截短时步子要大。
  The task is not in this request, so the model does not know what to do.: 这个请求里没有任务，模型不知道该做什么。
  The system prompt is not in this request.: 这个请求里没有系统提示词。
  This request does not offer read_log.: 这个请求没有提供 read_log。
  This request has ${tokens} tokens, and the budget is ${vars.budget}.: 这个请求有 ${tokens} 个 token，而预算是 ${vars.budget}。
  The newest result is missing, or cut more than it had to be. The model has not read it yet.: 最新的结果不见了，或者被截得过多。模型还没有读过它。
  This request drops or cuts turn ${missing.turn}, and keeps an older one.: 这个请求丢弃或截短了第 ${missing.turn} 轮，却留着更早的轮次。
  This request drops or cuts turn ${missing.turn}, though there is room for it.: 这个请求明明装得下第 ${missing.turn} 轮，却把它丢弃或截短了。
  The turns in this request are out of order.: 这个请求里的轮次顺序不对。
  This reply asks for a log, and the model never gets it.: 这条回复要读日志，模型却始终没有拿到。
  The model was never asked.: 循环一次也没有问过模型。
  This reply is the answer, but the loop did not return its content.: 这条回复就是答案，循环却没有返回它的 content。

// What the ReAct loop says to the model. A scenario's `prompts` replaces any of these by name.

export const SYSTEM = "You are a helpful assistant. Work step by step, and use the tools when they help.";

export const PROMPTS = {
  react: {
    title: { en: "ReAct template", zh: "ReAct 模板" },
    text: `{system}

You have these tools:

{tools}

Reply with one step, in exactly this form, and then stop:

Thought: what you know so far and what you need next
Action: one of {toolNames}
Action Input: the tool's arguments, as one JSON object

The result comes back to you as "Observation: …". Never write an observation yourself.
When you can answer, reply in this form instead:

Thought: why you are done
Final Answer: your answer`,
  },

  reactFeedback: {
    title: { en: "After an unreadable reply", zh: "回复无法解析之后" },
    text: `Your reply could not be read. {problem}
Reply with "Action:" and "Action Input:" lines, or with a "Final Answer:" line.`,
  },

  reflect: {
    title: { en: "Reflecting on an error", zh: "反思错误" },
    text: `The last call, to {tool}, failed: {error}
In one or two sentences, say what went wrong and what to do differently. Write no Action and no Final Answer.`,
  },
};

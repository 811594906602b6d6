// What the ReAct loop says to the model. A scenario's `prompts` replaces any of these by name.

export const SYSTEM = "You are a helpful assistant. Work step by step, and use the tools when they help.";

export const PROMPTS = {
  // A small model copies a form word for word, down to "Final Answer: your answer", so this shows an example instead.
  react: {
    title: { en: "ReAct template", zh: "ReAct 模板" },
    text: `{system}

You have these tools:

{tools}

Reply with one step, and then stop. A step is three lines: "Thought:" with your reasoning, "Action:" with a tool's name, and "Action Input:" with its arguments as one JSON object. The result comes back to you as an observation. Never write one yourself. When you can answer, write "Thought:" and "Final Answer:" instead.

This example is from another task, with another tool:

Question: Who wrote Emma?
Thought: I need to look the book up.
Action: find_book
Action Input: {"title": "Emma"}
Observation: {"author": "Jane Austen"}
Thought: I have the answer.
Final Answer: Jane Austen wrote Emma.

Your own tools are {toolNames}. Begin your reply with "Thought:".`,
  },

  reactTool: {
    title: { en: "Each tool in the list", zh: "列表中的每个工具" },
    text: `{name}: {description}
{arguments}`,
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

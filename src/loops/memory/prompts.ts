// What every loop that keeps a history says to the model about it. A scenario's `prompts` replaces it by name.

export const MEMORY_PROMPTS = {
  // It comes after the turns, since a small model goes on with whatever it read last.
  summarise: {
    title: { en: "Summarising old turns", zh: "为较早的轮次写摘要" },
    text: `Above are a task and an agent's earlier turns on it. Your summary will replace those turns, and any earlier summary, so it is all that the agent will remember of them.
In at most {words} words, say what the user has asked for since the task, what was done and found, and what is left to do. Keep names, paths, numbers and errors exact.
Reply with the summary alone, and do not go on with the task.`,
  },
};

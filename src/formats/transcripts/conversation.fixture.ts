// The one conversation that the samples of every format hold.

export const ask = "天气?";
export const args = { city: "北京" };
export const result = "Sunny";
export const answer = "Fine.";
export const written = JSON.stringify(args);
export const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");

export const chat = [
  { role: "user", content: ask },
  { role: "assistant", content: null, tool_calls: [{ id: "c", function: { name: "weather", arguments: written } }] },
  { role: "tool", tool_call_id: "c", content: result },
  { role: "assistant", content: answer },
];

/** As `outlinesOf` gives it. */
export const OUTLINE = [`user: ${ask}`, `reply: weather(${written})`, `result: ${result}`, `reply: ${answer}`];

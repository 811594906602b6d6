// Simplified Chinese for src/loops/function-calling/problems.ts.

export default {
  hook_no_messages: "{name} 钩子必须返回消息列表，或什么也不返回。它的结果已被忽略。",
  hook_bad_messages: "钩子没有返回任何消息，或某条消息缺少已知的角色和文本内容。结果已被忽略。",
  hook_orphans: "钩子保留了没有结果的工具调用，或没有调用的结果。这些消息也已一并略去。",
  hook_no_verdict: "finishTurn 返回的既不是“end”也不是“continue”，已忽略。",
};

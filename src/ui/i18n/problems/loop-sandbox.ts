// Simplified Chinese for src/sandbox/embedded/own-loop/problems.ts.

export default {
  loop_threw: "{reason}",
  loop_threw_at: "第 {line} 行：{reason}",
  loop_spins: "循环连续运行了 {ms} 毫秒，其间没有等待模型或工具，已被停止。它可能陷入了死循环。",
  loop_spins_at: "循环连续运行了 {ms} 毫秒，其间没有等待模型或工具，已在第 {line} 行附近被停止。它可能陷入了死循环。",
  loop_never_settles: "循环在等待一个永远不会有结果的 promise。",
  loop_floods: "循环发起了超过 {limit} 次调用，却一次也没有等待。可能漏写了 await。",
  loop_value_too_large: "循环一次传出的内容超过了 {limit} 个字符。",
};

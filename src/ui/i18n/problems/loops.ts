// Simplified Chinese for src/loops/problems.ts.

export default {
  loop_unknown: "这里没有名为“{name}”的循环，所以只能查看，不能运行。可用的循环有：{known}。",
};

// Simplified Chinese for src/protocols/problems.ts.

export default {
  protocol_unknown: "没有名为“{api}”的 API。已知的有：{known}。",
};

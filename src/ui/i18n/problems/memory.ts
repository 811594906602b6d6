// Simplified Chinese for src/loops/memory/problems.ts.

export default {
  summary_failed: "请求摘要的调用失败了，所以接下来的 {turns} 轮改为裁剪较早的轮次。",
  summary_unscripted: "脚本中的摘要已用完，所以接下来的 {turns} 轮改为裁剪较早的轮次。请在脚本的摘要中再添加一条。",
  summary_empty: "摘要是空的，所以接下来的 {turns} 轮改为裁剪较早的轮次。",
  summary_cut_off: "摘要在 token 上限处被截断，所以接下来的 {turns} 轮改为裁剪较早的轮次。",
  summary_no_shorter: "摘要并不比它要取代的内容短，所以接下来的 {turns} 轮改为裁剪较早的轮次。",
  summary_no_room: "{budget} 个 token 的上下文预算放不下摘要，所以改为裁剪较早的轮次。请调高预算。",
  summary_shortened: "摘要约有 {tokens} 个 token，而空间只有 {limit} 个，所以删去了它的中间部分。",
  summary_outdated: "摘要所涵盖的某个来源被关闭或重新打开了，所以不再发送这份摘要。",
};

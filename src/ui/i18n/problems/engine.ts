// Simplified Chinese for src/engine/problems.ts.

export default {
  cancelled: "运行已取消。",
  max_steps: "运行已用完全部 {limit} 步。",
  max_tool_calls: "未执行：这一批需要 {needed} 次工具调用，而预算只剩 {left} 次。",
  lane_max_steps: "这个计划步骤用完了分到的预算：整次运行 {limit} 步中的 {share} 步。调高 maxSteps 可以多分一些。",
  lane_max_tool_calls:
    "未执行：这一批需要 {needed} 次工具调用，而这个计划步骤只剩 {left} 次。它分到的是整次运行 {limit} 次中的 {share} 次。",
  empty_reply: "模型的回复是空的。",
  truncated_call: "未执行：回复在 token 上限处被截断，调用可能不完整。请发送更短的调用。",
  unknown_tool: "没有名为“{name}”的工具。可用的工具有：{known}。",
  no_tools: "没有名为“{name}”的工具，也没有其他工具。请直接回答。",
  unreadable_arguments: "参数不是 JSON 对象（{reason}）。请用有效的 JSON 重新调用 {name}。",
  invalid_arguments: "参数不符合 {name} 的 schema：{reasons} 请改正后重新调用。",
  inexact_number: "未执行：数字 {number} 太大，无法原样传递，会被改变。请把它写成字符串。",
  slow_schema: "未执行：按 {name} 的 schema 检查参数超过了 {ms} 毫秒。其中某个 pattern 可能在无休止地回溯。",
  broken_schema: "{name} 的 schema 无法使用：{reason}",
  tool_denied: "本次运行不允许使用 {name}。请另想办法。",
  approval_refused: "用户拒绝了这次调用。请不要重复它。",
  approval_refused_because: "用户拒绝了这次调用：{reason}",
  blocked_by_hook: "调用被拦截：{reason}",
  hook_failed: "{name} 钩子出错：{reason}",
  protected_file: "{path} 受保护，因此没有做任何改动。测试及其配置不能修改，也不能新增。请修改代码。",
  approval_outdated: "未执行：这项改动提交审批之后，用户又编辑了 {path}。请查看文件，如仍有需要再重新修改。",
  variables_without_value: "{names} 没有值。请在 vars 下给出它的值，或更正名称。",
  nothing_to_answer: "这次调用并没有在等待答复。",
  replay_differs: "重放在第 {seq} 个事件处出现差异：{what}。\n记录：{recorded}\n现在：{now}",
};

// Simplified Chinese for src/runner/problems.ts.

export default {
  loop_version_differs: "这次运行由该循环的第 {recorded} 版生成，而当前是第 {current} 版。可以查看，但不能继续运行。",
  run_is_imported: "导入的记录来自另一个智能体，无法重放。请从中分叉，或另存为场景。",
  replay_goes_on: "重放越过了记录中的终点，又产生了 {type}。",
  replay_runs_nothing: "重放不会运行模型或代码。",
  fork_nothing_here: "运行的这个位置没有可编辑的此类内容。",
  variant_tool_unknown: "变体“{variant}”描述了 {name}，但没有场景含有这个工具。现有的工具是：{known}",
  scenario_unscripted: "场景“{name}”没有脚本，需要真实的模型。",

  run_unjudged: "沙箱出了故障，无法判定这次运行。{reason}",
  tests_unjudged: "测试没能运行完，既不算通过也不算失败。{reason}",
  expected_completion: "预期运行完成，实际以 {actual} 停止。{cause}",
  expected_stop: "预期运行以 {expected} 停止，实际以 {actual} 停止。{cause}",
  expected_text: "预期 {place} 包含“{text}”。实际是：{actual}",
  unexpected_text: "预期 {place} 不包含“{text}”。实际是：{actual}",
  expected_answer: "预期答案包含“{text}”。实际是：{actual}",
  unexpected_answer: "预期答案不包含“{text}”。实际是：{actual}",
  expected_call: "预期会调用 {call}。实际的调用有：{actual}",
  expected_order: "预期在前面列出的调用之后调用 {call}。实际的调用有：{actual}",
  unexpected_call: "预期不调用 {call}，但实际调用了。",
  expected_at_most: "预期 {what} 不超过 {limit}，实际是 {actual}。",
  expected_file: "预期 {path} 存在。",
  unexpected_file: "预期 {path} 不存在。",
  expected_content: "预期 {path} 的内容恰好是：\n{expected}\n实际是：\n{actual}",
  expected_tests_pass: "预期测试在最终的文件上通过。\n{report}",
  expected_tests_fail: "预期测试在最终的文件上不通过，但它们通过了。",
};

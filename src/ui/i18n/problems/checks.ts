// Simplified Chinese for src/runner/checks/problems.ts.

export default {
  expected_some_answer: "预期有答案，但这次运行没有给出。",
  expected_equal: "预期答案恰好是：\n{expected}\n实际是：\n{actual}",
  expected_match: "预期答案匹配 /{pattern}/。实际是：{actual}",
  expected_json: "预期答案只含 JSON。实际是：{actual}",
  expected_bare_json: "预期答案只含 JSON，但它被包在代码围栏里。实际是：{actual}",
  expected_shallower_json: "预期答案的 JSON 最多嵌套 {limit} 层。",
  expected_json_value: "预期答案的 JSON 是 {expected}，实际是 {actual}。",
  expected_field: "预期 {path} 是 {expected}，实际是 {actual}。",
  expected_field_present: "预期 {path} 是 {expected}，但答案中没有这个字段。",
  expected_schema: "预期答案符合输出的 schema。{reasons}",
  expected_true: "预期代码返回 true，实际返回了 {actual}。",
  check_objected: "{reason}",
  check_objected_at: "第 {turn} 轮：{reason}",
  check_threw: "检查的代码出错：{reason}",
  check_unjudged: "这项检查没能运行完，既不算通过也不算失败。{reason}",
  check_is_blank: "“{name}”为空，这项检查没有可查找的内容，因此这次运行无法评判。请为它填写一个值。",
  check_is_empty: "这项检查查找的是空文本，因此总能找到。",

  rubric_is_empty: "评分标准是空的，没有可评判的内容。",
  rubric_unmet: "评审模型认为“{rubric}”不成立。{reason}",
  judge_failed: "无法询问评审模型，这次运行未能判定。{reason}",
  judge_unscripted:
    "评分标准需要评审模型，而脚本中没有它的回复。请选择真实的模型来评判，或写出 replies.judge 的第 {number} 条。",
  judge_cut: "评审模型的回复被截断，这次运行未能判定。请提高它的输出 token 上限。",
  judge_unreadable:
    '评审模型的回复不是一个 "pass" 为 true 或 false 的 JSON 对象，这次运行未能判定。请再问一次，或换用更强的模型。它的回复是：{actual}',

  user_failed: "无法询问模拟用户，这次运行未能判定。{reason}",
  user_unscripted:
    "脚本中已没有模拟用户的回复。请选择真实的模型来扮演它、减少它的轮数，或写出 replies.user 的第 {number} 条。它说 {leaving} 即表示离开。",
  user_cut: "模拟用户的消息被截断，这次运行未能判定。请提高它的输出 token 上限。",
  user_silent: "模拟用户的消息是空的，这次运行未能判定。请再问一次，或换用别的模型。",
  user_unfinished: "模拟用户还没有结束对话，这次运行未能判定。",
};

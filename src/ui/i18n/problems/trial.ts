// Simplified Chinese for src/runner/trial/problems.ts.

export default {
  experiment_too_large: "这个实验有 {count} 次运行，上限是 {limit} 次。请减少用例或重复次数。",
  experiment_variable_missing: "变体“{variant}”运行场景“{scenario}”时用到了 {variable}，但 `vars` 没有给出它的值。",
  experiment_model_unasked: "模型“{model}”不会被调用。没有为它指定服务器，因此由脚本作答。",
  experiment_unchecked: "“{scenario}”没有任何检查，任何答案都会通过。",
  experiment_cases_unchecked: "有 {count} 个用例在“{scenario}”中没有任何检查，它们的任何答案都会通过。",
  variant_code_unused: "变体“{variant}”带有代码，但只有你自己的循环才会运行它。请为它设置 `loop: custom`。",

  seat_connection_unknown: "没有名为“{name}”的连接。现有的连接是：{known}",
  variant_model_unnamed: "变体“{variant}”没有指定模型，它的连接也没有。",
  planner_model_unnamed: "规划器没有指定模型，它的连接也没有。",
  judge_model_unnamed: "评审没有指定模型，它的连接也没有。",
  user_model_unnamed: "模拟用户没有指定模型，它的连接也没有。",
  experiment_needs_planner: "场景“{name}”要在会做规划的循环下运行，但脚本里没有计划。请为规划器指定一个模型。",
  experiment_needs_judge: "场景“{name}”有评分标准，但脚本里没有评审的回复。请为评审指定一个模型。",
  experiment_needs_user: "场景“{name}”有模拟用户，但脚本里没有它的回复。请为模拟用户或评审指定一个模型。",

  variant_setting_refused: "服务器拒绝了这个变体的设置 {setting}: {value}。它的说明是：{reason}",
};

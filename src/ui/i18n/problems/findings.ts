// Simplified Chinese for src/views/problems.ts.

export default {
  all_steps_failed: "计划中没有一个步骤成功，答案没有任何依据：{titles}。",
  steps_failed: "计划的 {total} 个步骤中有 {count} 个失败或被跳过：{titles}。",
  criterion_doubtful: "规划器判定“{text}”已通过，但它引用的证据是一次失败。",
  tests_left_failing: "最后一次测试没有通过。",
  answer_cut: "答案在 token 上限处被截断，并不完整。",
  sub_agent_unfinished: "子智能体 {name} 没有给出答案就停止了。{reason}",
  step_cut: "步骤“{title}”的结果在 token 上限处被截断，并不完整。",
  pass_uncertain: "最后一次测试在这里通过了，但真实的测试运行器在这些方面可能不同：{subjects}。",

  finding_repeat: "{name} 以相同参数被调用了 {count} 次，结果也相同。可以让结果说明下一步该做什么，或用钩子限制重复。",
  finding_call_as_text:
    "回复把对 {name} 的调用写成了文本，因此什么也没有运行。请检查服务器的工具解析器和聊天模板，或改用 ReAct。",
  finding_invented_observation: "模型自己写出了观察结果。请在“Observation:”处停止生成，并且不要把这段文字传回去。",
  finding_no_result: "对 {name} 的调用没有结果。每个调用都应有结果，哪怕是错误：否则服务器会拒绝这段历史。",
  finding_invalid_arguments: "{name} 的参数无效：{reason} 请把参数描述得更清楚，或给出示例。",
  finding_truncated: "回复在 token 上限处被截断。请调高上限，或要求模型分小步完成。",
  finding_success_after_failure: "答案声称成功，但最后一次测试失败了。应像编码循环那样，测试通过后才接受答案。",
  finding_untested_edit: "答案声称成功，但最后一次修改之后没有运行测试。请要求在结束前运行测试。",
  finding_dominant_result:
    "{name} 的一条结果占了上下文的 {percent}%（约 {tokens} 个 token）。请缩短它，或让工具分页返回。",

  omits_result: "第 {turn} 轮中 {name} 的结果被编辑过。场景里的工具会给出自己的结果，所以这处编辑不会保留。",
  omits_file_edit: "你对 {paths} 的编辑发生在智能体改动它们之后，所以不会保留。",
  omits_edit_time: "你对 {paths} 的编辑会从一开始就生效，而不是在中途。",
  omits_change_time: "设置是在第 {turn} 轮的中途更改的。场景会在这一轮结束后才更改。",
  omits_change_in_wave: "设置是在多个计划步骤并行运行时更改的。各步骤可能在不同的时刻遇到这项更改。",
  omits_cancel: "这次运行在第 {turn} 轮被取消过。场景在那里会继续运行，预算也不会重置。",
  omits_failure: "用于“{purpose}”的一次模型调用失败了。脚本无法在那里失败，所以没有对应的回复。",
  omits_sources_off: "记录中的部分来源被关闭了。场景会照常发送它们。",
  omits_system: "场景只有一个系统提示词，所以记录中后来的系统消息（{count} 条）不会保留。",

  check_missed_variously: "检查 {kind} 未通过，原因各不相同。第一个是：{reason}",
};

// Simplified Chinese for src/gateway/problems.ts.

export default {
  agent_got_error: "回复是一个错误（{status}）：{reason}",
  agent_got_cut: "回复还没写完就中断了：{reason}",
  agent_hung_up: "智能体不再等待这条回复。",
  agent_gave_up: "智能体没有再次发送这个请求。",

  agent_silent: "智能体没有发送任何请求。",
  agent_refused: "第 {number} 个请求被拒绝。{reason}",
  agent_unread: "发往 {route} 的一个请求无法读取。{reason}",
  agent_lacks_tool: "对第 {number} 个请求的回复调用了“{name}”，但该请求没有提供这个工具。",
  agent_dropped_call: "第 {number} 个请求继续了对话，却没有带上调用“{name}”的结果。",
  agent_changed_call: "第 {number} 个请求发回的“{name}”调用，参数被改动了：{sent}",
  agent_repeated_reply: "第 {number} 个请求再次索要脚本的第 {entry} 条回复，而智能体已经收到过它。",
  agent_past_script: "脚本已经没有更多回复，也没有规则适用于这个请求。",
  agent_began_again:
    "脚本被从头开始了 {count} 次。不含脚本任何回复的请求会让它重新开始，所以请用规则回答旁路调用和被总结过的历史。",
  agent_left_script: "从第 {number} 个请求开始的对话只用到脚本 {total} 条回复中的 {used} 条。",
  agent_skipped_script: "所有请求都由规则回答，脚本的 {total} 条回复一条也没有用到。",
  agent_went_live: "从第 {number} 个请求起，由上游服务器代替录制内容作答。{reason}",
  agent_left_recording: "录制内容有 {total} 个请求，智能体只发送了其中 {used} 个，没有发送第 {number} 个。",
  agent_repeated_request: "智能体发送录制内容中第 {number} 个请求的次数比其他请求多。",
  agent_failed: "命令以状态 {status} 退出。",
  agent_interrupted: "命令被中断了。",

  outside_no_files: "从外部看不到智能体的文件，所以这一项未评判。请在你自己的测试里检查它们。",
  outside_no_judge: "评分标准需要评审模型，而模拟服务器没有，所以这一项未评判。",
  outside_no_stop: "从外部看不出智能体为什么停止，所以这一项未评判。",
  outside_no_errors: "这个 API 不会把工具结果标记为错误，所以 `ok` 未评判。请改用 outputContains。",
  outside_no_result: "智能体没有发回调用“{name}”的结果，无法得知它是否运行了该工具，所以这一项未评判。",
};

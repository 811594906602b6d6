// Simplified Chinese for src/models/problems.ts.

export default {
  script_exhausted: "脚本里没有更多回复了：循环需要 {part} 的第 {number} 条。",
  rules_unmet: "没有规则符合这次请求，脚本里也没有更多回复了：循环需要 {part} 的第 {number} 条。",
  scripted_error: "{reason}",

  model_bad_url: "“{url}”不是服务器地址。地址应形如 http://localhost:11434/v1。",
  model_bad_key_text: "API 密钥中含有无法发送的字符。请重新复制，不要带空格或引号。",
  model_unreachable: "无法连接 {origin}。请确认服务器已启动，且地址正确。",
  model_redirected: "{url} 重定向到了别处。为免密钥被一并带走，不会跟随重定向。请直接填写它指向的地址。",
  model_cors:
    "{origin} 正在运行，但不接受来自本页面的请求（CORS）。如果这个地址会重定向（如从 http 到 https），请填写它指向的地址。路径或密钥有误时也可能如此。否则请在服务器上允许本页面，例如：\n{fix}",
  model_web_page:
    "{url} 返回的是网页（{status}），不是模型服务器的回复。请填写它的 API 地址，通常以 /v1 结尾。网页上写着：{reason}",
  model_unreachable_from_page:
    "无法连接 {origin}。请确认服务器已启动，且地址正确（注意是 http 还是 https）。如果都没问题，它可能拒绝了本页面（CORS）。请允许本页面，例如：\n{fix}",
  model_answer_lost:
    "{origin} 正在运行，但它的回复没有到达本页面。可能是连接中断了；有些服务器拒绝错误的 API 密钥时，页面也读不到原因。",
  model_needs_key: "服务器需要 API 密钥，但没有发送（{status}）：{reason}",
  model_bad_key: "服务器拒绝了 API 密钥（{status}）：{reason}",
  model_unknown: "服务器不认识模型“{model}”：{reason}",
  model_no_endpoint: "找不到 {url}（404）。请确认地址以 /v1 结尾，且服务器提供这个 API。服务器说：{reason}",
  model_no_tools: "这个模型或服务器不支持工具：{reason} 请换一个模型，或改用不需要工具支持的 ReAct 循环。",
  model_overflow: "请求超出了模型的上下文窗口：{reason} 请调低上下文预算，或用更大的窗口启动服务器。",
  model_refused: "服务器拒绝了请求（{status}）：{reason}",
  model_busy: "服务器暂时无法回答（{status}）：{reason}",
  model_stream_error: "服务器在回复途中报告了错误：{reason}",
  model_stream_cut: "回复还没写完就中断了。",
  model_idle: "服务器已有 {seconds} 秒没有发送任何内容。",
  model_stalled:
    "服务器保持连接已有 {seconds} 秒，回复却没有任何新内容，因此已中止。如果模型需要更长时间，请调高“最长静默”。",
  model_reply_too_large: "回复超过了 {megabytes} MB，因此已中止。模型可能在不断重复，请设置 token 上限。",
  model_stream_too_long:
    "服务器为一条回复发送了超过 {megabytes} MB 的数据，因此已中止。请检查服务器，或设置 token 上限。",
  model_too_many_parts:
    "回复中的工具调用或其他内容块超过了 {count} 个，因此已中止。模型可能在不断重复，请设置 token 上限。",
  model_filtered: "服务器的内容过滤器中止了回复：{reason}",
  model_declined: "模型拒绝回答：{reason}",
  model_paused: "服务器已暂停回复 {count} 次，仍未完成。",
  model_schema_unanswered: "请求为回复指定了 schema，服务器却没有返回任何文本。",
  model_input_cut:
    "发送了约 {estimated} 个 token，服务器却只统计到 {counted} 个。输入可能被截断了：请调大它的上下文窗口。",
  model_odd_ending: "服务器结束这条回复的原因是“{reason}”，因此可能缺少部分文字或工具调用。",
  model_ignored_tools: "模型作了回答，但没有按要求调用工具。改用 ReAct 可能效果更好。",
};

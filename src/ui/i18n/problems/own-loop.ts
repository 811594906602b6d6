// Simplified Chinese for src/loops/custom/problems.ts.

export default {
  own_no_answer: "循环没有返回答案。它的每个出口都要返回一段文本，例如 reply.content。也可能是漏写了 await。",
  own_no_messages: "model 需要一个对象，其中的 messages 是非空列表。",
  own_unknown_field: "model 只接受 messages、tools、stop 和 response_format，不接受 {name}。模型和采样参数由连接设置。",
  own_bad_role: "第 {number} 条消息需要 role：system、user、assistant 或 tool。",
  own_bad_content: "第 {number} 条消息的 content 不是文本。对象需要先经过 JSON.stringify。",
  own_no_call_id: "第 {number} 条消息是工具的结果，需要带上对应调用的 tool_call_id。",
  own_bad_calls: "第 {number} 条消息的每个 tool_calls 都需要 id，以及带有 name 和文本形式 arguments 的 function。",
  own_bad_tools: "tools 必须是 tools.list，或结构与它相同的列表。",
  own_bad_stop: "stop 必须是一段文本或文本列表。",
  own_bad_format: "response_format 必须在 json_schema.schema 中给出 JSON Schema。",
  own_bad_tool_call: "tools.call 接受回复的 tool_calls 中的一项，或者工具名称及其参数。",
  own_too_deep: "这个值的嵌套超过了 {limit} 层。",
  own_only_polls: "循环只是反复索取下一条消息，别的什么也不做。要等待用户，请返回一个答案。",
  own_not_awaited: "循环没有等待一次调用就返回了，因此该调用从未发出。可能漏写了 await。",
  own_call_without_result: "调用 {id} 后面没有它的结果。多数服务器会拒绝这样的请求。",
  own_result_without_call: "{id} 的结果没有紧跟在它的调用之后。多数服务器会拒绝这样的请求。",
  own_system_unsent: "没有任何请求包含系统提示词，因此它没有起作用。请在消息中发送 `system`。",
  own_format_unsent: "没有任何请求带上输出的 schema。请把 `format` 作为 response_format 传给 model。",
  own_change_unused: "新的 {field} 没有进入这次请求，因为请求中没有完整包含原来的内容。",
  own_bad_plan: "计划没有画出来。plan 接受一个步骤列表，每一步都要有 id 和 title。{reason}",
};

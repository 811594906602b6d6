// Simplified Chinese for src/formats/problems.ts.

export default {
  document_not_text: "这不是文本文件。",
  document_too_large: "文件超过了 {megabytes} MB，这是此类文件的上限。",
  braces_unquoted: "第 {line} 行：YAML 会把 {text} 读成映射。请给整段文本加上引号。",
  document_too_deep: "文件的嵌套超过了 {limit} 层。",
  document_empty: "文件是空的。",
  document_syntax: "第 {line} 行：{reason}",
  alias_unknown: "第 {line} 行：*{name} 是别名，但它前面没有 &{name}。如果这是文本，请加上引号。",
  alias_circular: "第 {line} 行：*{name} 位于它所代表的值内部。",
  alias_limit:
    "第 {line} 行：这个别名超出了上限。一个文件最多有 {aliases} 个别名，合计最多重复 {values} 个值和 {megabytes} MB 文本。",
  field_unknown: "第 {line} 行：没有“{field}”这个字段。",
  field_misspelt: "第 {line} 行：没有“{field}”这个字段。是不是想写“{guess}”？",
  field_missing: "第 {line} 行：缺少字段“{field}”。",
  field_wrong: "第 {line} 行，{field}：{reason}",
  name_unknown: "第 {line} 行，{field}：“{name}”不在可选值之列：{valid}。",
  name_misspelt: "第 {line} 行，{field}：没有“{name}”。是不是想写“{guess}”？",

  attempt_not_json: "这不是有效的 JSON：{reason}",
  attempt_unplaced: "这个练习无法运行，因为它的 edit 超出了列表的末尾。请告诉课程的作者。",
  attempt_refused: "不能使用这个值：{reason}",

  run_file_torn: "运行文件不完整，或不是有效的 JSON：{reason}",
  run_file_foreign: "这不是 Loopglass 的运行文件。",
  format_newer: "它由更新版本的 Loopglass 生成（格式 {version}；当前最高支持 {supported}）。请先升级。",
  run_file_damaged: "运行文件在第 {seq} 个事件处已损坏：{reason}",
  run_file_edited: "运行文件在保存之后被修改过：校验和不一致。",

  transcript_unknown:
    "Loopglass 无法识别这种格式。支持：运行文件、OpenAI Chat Completions 或微调 JSONL、OpenAI Responses、Anthropic Messages、Gemini、Bedrock Converse、事件流、HAR、ReAct 文本、ATIF、OTLP JSON，以及 AI SDK、OpenAI Agents、LangChain、pi、Claude Code、Codex 或 Gemini CLI 保存的记录。",
  transcript_no_turns: "文件中没有任何模型调用。",
  transcript_bad_json: "从第 {line} 行开始的 JSON 不完整或无效：{reason}",
  transcript_torn: "第 {line} 行的最后一条记录不完整，已略去。",
  transcript_unread: "有 {count} 条消息或工具调用无法识别（{kinds}）。它们按原样显示，因此轮次和发现可能不完整。",
  transcript_not_understood: "文件中的消息采用了 Loopglass 不支持的形式，共有 {count} 条无法识别（{kinds}）。",
  transcript_stream_cut: "有 {count} 条流式回复在结束前中断，只显示已收到的部分。",
  transcript_har_unknown: "有 {count} 个请求像是模型调用，但发往 Loopglass 不支持的 API，已略去。",

  export_too_large: "结果会超过 {megabytes} MB，之后无法再打开，因此没有写出。",
  export_too_deep: "结果的嵌套会超过 {limit} 层，之后无法再打开，因此没有写出。",

  packages_file_damaged: "这个依赖包文件不完整，或被编辑过。请重新索取。",
  packages_not_beside:
    "这个场景需要与导入时完全相同的包（{names}）。请把“分享”给出的 {file} 放在它旁边，或在装有相同版本的项目文件夹中运行。",

  link_damaged: "链接不完整或已损坏。请重新索取链接，或改用文件。",
  link_too_large: "链接解压后超过了 {megabytes} MB。",
};

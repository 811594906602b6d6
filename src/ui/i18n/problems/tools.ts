// Simplified Chinese for src/tools/problems.ts.

export default {
  file_missing: "没有文件 {path}。请调用 list_files 查看现有文件。",
  file_missing_near: "没有文件 {path}。是不是想写 {guess}？",
  folder_missing: "{path} 下没有文件。",
  packages_not_shown: "{path} 位于 node_modules 之下，而这个工具只显示项目自己的文件。",
  file_binary: "{path} 不是文本文件。",
  file_not_utf8: "{path} 不是 UTF-8 编码，打补丁会损坏它。请用 write_file 整体替换。",
  file_not_viewed: "修改 {path} 之前，请先用 view_file 查看。",
  line_out_of_range: "{path} 只有 {lines} 行。",

  target_empty: "target 为空。请给出要替换的原文。",
  target_missing: "{path} 中找不到 target。请重新查看文件并原样复制，不要带行号。",
  target_spacing: "{path} 中找不到 target，不过第 {line} 行与它只差空白字符。请原样复制。",
  target_ambiguous: "target 在 {path} 中出现了 {count} 次，位于第 {lines} 行。请带上前后几行，使其唯一。",
  replacement_same: "replacement 与 target 相同，不会有任何改动。",
  replacement_placeholder: "文本里用占位符代替了代码：“{line}”。请把每一行都写出来。",
  line_numbers_echoed:
    "文本的行首带着 view_file 的行号，因此没有改动 {path}。请去掉行号再写。如果这些数字确实是数据，请先把文件写成空的。",
  style_kept:
    "没有任何改动：{path} 已经是这段文本，并保留了它的 CRLF 换行或字节顺序标记。要去掉它们，请先把文件写成空的。",

  state_not_json:
    "状态没有改变：{path} 不是 JSON（{what}）。状态里只能存放对象、列表、文本、有限的数字、布尔值和 null。",
  state_too_large: "状态没有改变：它的 JSON 将有 {size} 个字符，而上限是 {limit}。其中最大的部分是 {path}。",
  state_too_deep: "状态没有改变：{path} 的嵌套超过了 {limit} 层。",
  skill_missing: "没有名为“{name}”的技能。",
  resource_missing: "技能 {name} 没有文件“{path}”。它有：{known}。",
};

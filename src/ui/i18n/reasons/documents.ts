// Simplified Chinese for the reasons that our schemas and src/formats give for a mistake in a file.

export default {
  "it is empty. Give it a value, or remove it.": "它是空的。请填写一个值，或删掉它。",
  "{number} is too large to keep exactly. Put it in quotes": "{number} 太大，无法原样保存。请给它加上引号",
  "say what the agent should do": "请写明智能体要做什么",
  "use 1 to 64 letters, digits, underscores and hyphens": "请使用 1 到 64 个英文字母、数字、下划线或连字符",
  "give the 32 hexadecimal digits that Import wrote": "请填写导入时生成的 32 位十六进制数",
  "give either fails or error, since an entry with error has no reply to try again":
    "fails 和 error 只能写一个，因为带 error 的条目没有可供重试的回复",
  "give exactly one of create, evaluate and revise": "create、evaluate 和 revise 必须写且只写一个",
  "give exactly one of {fields}": "以下字段必须写且只写一个：{fields}",
  'write the path as "{path}"': "请把路径写成“{path}”",
  "{path} is a file, so it cannot also be a folder": "{path} 是文件，不能同时又是文件夹",

  'the tool "{name}" is listed twice': "工具“{name}”列出了两次",
  "give only one of code, result, recorded and agent": "code、result、recorded 和 agent 只能写一个",
  'give "{name}" its code or a result': "请为“{name}”写上 code 或 result",
  "parameters must be the JSON Schema of an object, with a map of properties and a list of required names":
    "parameters 必须是描述对象的 JSON Schema，其中 properties 是映射，required 是名称的列表",
  "a sub-agent's one argument is task, so it takes no parameters": "子智能体唯一的参数是 task，因此不能写 parameters",
  "add `loop: custom` to run it": "要运行它，请加上 `loop: custom`",
  'no loop reads replies for "{purpose}". Script turns under script, lanes, planner, reflections or summaries':
    "没有循环会读取“{purpose}”的回复。请把脚本写在 script、lanes、planner、reflections 或 summaries 下",

  "expected a number": "应为数字",
  "expected a schema, such as { type: string }": "应为 schema，例如 { type: string }",
  "expected a map of schemas": "应为由 schema 组成的映射",
  "expected a list of schemas": "应为由 schema 组成的列表",
  'expected the name of a type. Write "null" in quotes': '应为类型的名称。"null" 要加引号',
  "JSON Schema has no such keyword. An object's fields go under properties":
    "JSON Schema 没有这个关键字。对象的字段要写在 properties 下",
  'the $ref "{target}" leads to nothing in this schema': "$ref“{target}”在这个 schema 中没有对应的内容",

  "there is no file {path} here": "这里没有文件 {path}",
  '"{name}" is used twice': "“{name}”用了两次",
  "an experiment has at most {limit} runs": "一个实验最多有 {limit} 次运行",

  "give the number of one of the choices": "请填写其中一个选项的序号",

  "its last line is missing.": "缺少最后一行。",
  "an event is missing or out of order.": "有事件缺失或顺序不对。",
  "a run starts once, at its first event.": "一次运行只能在第一个事件处开始一次。",
  "only an import is adopted, and only once.": "只有导入的运行才能被接管，而且只能接管一次。",
  "it follows an event that has not happened.": "它所接续的事件还没有发生。",
  "its lanes are not within its own.": "它的各条通道不在它自己的通道之内。",
  "it points at no message.": "它没有指向任何消息。",
};

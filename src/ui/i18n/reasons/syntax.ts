// Simplified Chinese for the common mistakes in YAML, and in JSON as Chromium words them.

const COLON_HINT = {
  "Nested mappings are not allowed in compact mappings": "同一行里不能再嵌套一层映射",
  "A block sequence may not be used as an implicit map key": "列表不能用作映射的键",
};

export default {
  ...Object.fromEntries(
    Object.entries(COLON_HINT).map(([english, chinese]) => [
      `${english}. If a text holds a colon, put it in quotes.`,
      `${chinese}。如果文本中含有冒号，请给它加上引号。`,
    ]),
  ),
  "All mapping items must start at the same column": "同一个映射的各项必须对齐",
  "All sequence items must start at the same column": "同一个列表的各项必须对齐",
  "Tabs are not allowed as indentation": "不能用制表符缩进",
  "Map keys must be unique": "映射的键不能重复",
  "Implicit keys need to be on a single line": "键必须写在一行之内，请检查冒号和缩进",
  "Implicit keys of flow sequence pairs need to be on a single line": "方括号中的键必须写在一行之内",
  "Implicit map keys need to be followed by map values": "键的后面要有冒号和值",
  "Sequence item without - indicator": "列表项的前面缺少 -",
  "Missing closing {mark}quote": "缺少结尾的引号 {mark}",
  "Missing , or : between flow {kind} items": "括号中的各项之间缺少逗号或冒号",
  "Missing , between flow {kind} items": "括号中的各项之间缺少逗号",
  "Unexpected , in flow {kind}": "括号中有多余的逗号",
  "Flow {kind} must end with a {mark}": "缺少结尾的 {mark}",
  "Flow {kind} in block collection must be sufficiently indented and end with a {mark}":
    "缺少结尾的 {mark}，或括号中的内容缩进不够",
  "Block collections are not allowed within flow collections": "括号中不能再用缩进式的列表或映射",
  "Unexpected {token} at node end": "值的后面有多余的内容",
  "Unexpected {token} token in YAML stream: {text}": "这里不应出现 {text}",
  "Comments must be separated from other tokens by white space characters": "注释的 # 前面要有空格",
  "Plain value cannot start with {kind} character {mark}": "以 {mark} 开头的文本要加引号",
  "Invalid escape sequence {text}": "无效的转义序列 {text}",
  "Source contains multiple documents; please use YAML.parseAllDocuments()": "文件中有多个用 --- 分开的文档",

  "Unexpected end of JSON input": "JSON 没有写完",
  "Unexpected token '{mark}', {excerpt} is not valid JSON": "{excerpt} 中不应出现 {mark}",
  '"{text}" is not valid JSON': '"{text}" 不是有效的 JSON',
  "Unexpected non-whitespace character after JSON at position {at}": "JSON 之后有多余的内容，在位置 {at}",
  "Unterminated string in JSON at position {at}": "字符串缺少结尾的引号，在位置 {at}",
  "Bad control character in string literal in JSON at position {at}": "字符串中有未转义的控制字符，在位置 {at}",
  "Bad escaped character in JSON at position {at}": "转义无效，在位置 {at}",
  "Expected property name or '}' in JSON at position {at}": "应为带双引号的属性名或 }，在位置 {at}",
  "Expected double-quoted property name in JSON at position {at}": "应为带双引号的属性名，在位置 {at}",
  "Expected ':' after property name in JSON at position {at}": "属性名之后应为冒号，在位置 {at}",
  "Expected ',' or '}' after property value in JSON at position {at}": "属性值之后应为逗号或 }，在位置 {at}",
  "Expected ',' or ']' after array element in JSON at position {at}": "数组元素之后应为逗号或 ]，在位置 {at}",
  "(line {line} column {column})": "（第 {line} 行第 {column} 列）",
};

// Simplified Chinese for Zod's issues. Its own locale words an issue, and only the English of one is kept.

const TYPES = Object.entries({
  string: "文本",
  number: "数字",
  int: "整数",
  boolean: "布尔值",
  array: "列表",
  tuple: "列表",
  object: "对象",
  record: "映射",
  null: "空值",
  undefined: "未填写",
  NaN: "非数字",
  Infinity: "无穷大",
});

const ofTypes = TYPES.flatMap(([type, name]): [string, string][] => [
  [`or ${type}`, `或${name}`],
  ...TYPES.flatMap(([other, otherName]): [string, string][] => [
    [`expected ${type}, received ${other}`, `应为${name}，实际是${otherName}`],
    [`expected ${type} or ${other}`, `应为${name}或${otherName}`],
  ]),
]);

export default {
  ...Object.fromEntries(ofTypes),

  "Too small: expected {type} to be >={limit}": "不能小于 {limit}",
  "Too small: expected {type} to be >{limit}": "必须大于 {limit}",
  "Too big: expected {type} to be <={limit}": "不能大于 {limit}",
  "Too big: expected {type} to be <{limit}": "必须小于 {limit}",
  "Too small: expected string to have >={limit} characters": "至少要有 {limit} 个字符",
  "Too big: expected string to have <={limit} characters": "最多只能有 {limit} 个字符",
  "Too small: expected array to have >={limit} items": "至少要有 {limit} 项",
  "Too big: expected array to have <={limit} items": "最多只能有 {limit} 项",

  "Invalid input": "输入无效",
  "Invalid input: {reason}": "{reason}",
  "Invalid option: expected one of {values}": "应为以下之一：{values}",
  "Invalid discriminator value. Expected {values}": "应为以下之一：{values}",
  "Invalid string: must match pattern {pattern}": "必须匹配 {pattern}",
  "Invalid URL": "不是有效的网址",
  "Unrecognized key: {name}": "没有这个字段：{name}",
  "Unrecognized keys: {names}": "没有这些字段：{names}",
  "✖ {reason}": "✖ {reason}",
};

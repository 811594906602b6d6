// Simplified Chinese for the errors of the JSON Schema validator. Types keep the names that a schema gives them.

export default {
  'Instance type "{actual}" is invalid. Expected "{expected}".': '类型应为 "{expected}"，实际是 "{actual}"。',
  "Instance does not match {value}.": "应为 {value}。",
  "Instance does not match any of {values}.": "应为 {values} 中的一个。",
  "False boolean schema.": "这里不允许有任何值。",

  "A subschema had errors.": "不符合某个子 schema。",
  'Instance matched "not" schema.': "符合了 not 所排除的 schema。",
  "Instance does not match any subschemas.": "不符合任何一个子 schema。",
  "Instance does not match every subschema.": "没有符合全部子 schema。",
  "Instance does not match exactly one subschema ({count} matches).": "应恰好符合一个子 schema，实际符合 {count} 个。",
  'Instance does not match "{keyword}" schema.': "不符合 {keyword} 的 schema。",

  'Instance does not have required property "{name}".': "缺少必填的属性“{name}”。",
  // The validator says this of too many properties as well.
  "Instance does not have at least {limit} properties.": "属性的个数不符合 {limit} 个的限制。",
  'Instance has "{name}" but does not have "{other}".': "有“{name}”，却缺少“{other}”。",
  'Instance has "{name}" but does not match dependant schema.': "有“{name}”，却不符合随之要求的 schema。",
  'Property name "{name}" does not match schema.': "属性名“{name}”不符合 schema。",
  'Property "{name}" does not match schema.': "属性“{name}”不符合 schema。",
  'Property "{name}" matches pattern "{pattern}" but does not match associated schema.':
    "属性“{name}”匹配“{pattern}”，却不符合对应的 schema。",
  'Property "{name}" does not match additional properties schema.': "属性“{name}”不符合 additionalProperties 的要求。",
  'Property "{name}" does not match unevaluated properties schema.':
    "属性“{name}”不符合 unevaluatedProperties 的要求。",

  "Array has too many items ({count} > {limit}).": "数组有 {count} 项，最多只能有 {limit} 项。",
  "Array has too few items ({count} < {limit}).": "数组有 {count} 项，至少要有 {limit} 项。",
  "Items did not match schema.": "数组的元素不符合 schema。",
  "Items did not match additional items schema.": "数组的元素不符合 additionalItems 的要求。",
  "Items did not match unevaluated items schema.": "数组的元素不符合 unevaluatedItems 的要求。",
  "Array is empty. It must contain at least one item matching the schema.": "数组是空的，至少要有一项符合 schema。",
  "Array has less items ({count}) than minContains ({limit}).": "数组只有 {count} 项，少于 minContains 的 {limit}。",
  "Array does not contain item matching schema.": "数组中没有符合 schema 的元素。",
  "Array must contain at least {limit} items matching schema. Only {count} items were found.":
    "数组中至少要有 {limit} 项符合 schema，实际只有 {count} 项。",
  "Array may contain at most {limit} items matching schema. {count} items were found.":
    "数组中最多只能有 {limit} 项符合 schema，实际有 {count} 项。",
  "Duplicate items at indexes {first} and {second}.": "下标为 {first} 和 {second} 的两项重复。",

  // The validator says this of an exclusive minimum as well.
  "{value} is less than {limit}.": "{value} 太小，下限是 {limit}。",
  "{value} is greater than {limit}.": "{value} 太大，上限是 {limit}。",
  "{value} is greater than or equal to {limit}.": "{value} 太大，必须小于 {limit}。",
  "{value} is not a multiple of {factor}.": "{value} 不是 {factor} 的倍数。",

  "String is too short ({count} < {limit}).": "字符串有 {count} 个字符，至少要有 {limit} 个。",
  "String is too long ({count} > {limit}).": "字符串有 {count} 个字符，最多只能有 {limit} 个。",
  "String does not match pattern.": "字符串不匹配 pattern。",
  'String does not match format "{format}".': "字符串不符合 {format} 格式。",
};

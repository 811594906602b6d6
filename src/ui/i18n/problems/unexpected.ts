// Chinese for an error that has no code of its own.

export default { unexpected: "出现意外错误：{reason}" };

// Simplified Chinese for the reasons that come up in a run, and are not problems of their own.

export default {
  "not an object": "不是对象",
  "nested more than {limit} levels deep": "嵌套超过了 {limit} 层",
  "no reason was given.": "没有给出原因。",
  "It gave no reason.": "它没有给出原因。",
  "Cancelled.": "已取消。",
  "The user said: {text}": "用户说：{text}",
  "the reply began a second time.": "回复又从头开始了一次。",
  "a delta came for a block that had not begun.": "收到的增量属于一个尚未开始的内容块。",

  "exit status {status}.": "退出状态为 {status}。",
  "FAIL {name}": "失败：{name}",
  "{count} more failed.": "另有 {count} 个失败。",
  "Warning: {reason}": "警告：{reason}",
  "NOT PASSED: {reason}": "未通过：{reason}",
  "{passed} passed, {failed} failed, {skipped} skipped.": "{passed} 个通过，{failed} 个失败，{skipped} 个跳过。",
  "A real runner may differ over {subjects}.": "真实的测试运行器在 {subjects} 上可能有不同的结果。",
};

// Simplified Chinese for src/runner/lesson-check/problems.ts.

export default {
  lesson_in_chinese: "仅在中文下：{reason}",

  lesson_edit_absent: "场景在这里没有“{name}”可供学习者编辑。",
  lesson_edit_past_end: "列表中没有第 {index} 项。序号从 0 开始，而它共有 {count} 项。",
  lesson_edit_replaced: "这里替换了学习者的值所在的字段，却没有给这个值留下位置。",
  lesson_answer_unquoted: "学习者编辑的是文本，请给这个答案加上引号。",
  lesson_expect_missing: "这里没有任何内容来评判作答。请为它单独写一个 expect。",
  lesson_tool_unknown: "场景中没有“{name}”这个工具。现有的工具是：[{known}]。",
  lesson_tool_misspelt: "场景中没有“{name}”这个工具。是不是想写“{guess}”？",
  lesson_tool_dropped: "这里去掉了“{name}”，但脚本或 expect 仍然用到它。",
  lesson_phrase_unused: "这个短语没有出现在课程的任何场景或答案中。",
  lesson_phrase_renames: "这个短语会把名称“{name}”也一并改掉。请把短语写得长一些。",
  lesson_highlight_english: "在中文下，屏幕上显示的是“{chinese}”，请为这一项写上两种语言。",
  lesson_as_unread: "这一步没有展示请求。请加上 show: request，或删掉这个字段。",

  lesson_run_refused: "场景无法运行。{reason}",
  lesson_turn_past_end: "没有第 {turn} 轮，运行在第 {last} 轮就结束了。",
  lesson_turn_past_react: "没有第 {turn} 轮。并排对照按 ReAct 的轮次计数，而它在第 {last} 轮就结束了。",
  lesson_plan_absent: "这一步要展示计划，但它的运行没有制定计划。",
  lesson_right_fails: "这个答案应当通过，却没有通过。",
  lesson_wrong_passes: "这个答案应当不通过，却通过了。",
  lesson_given_passes: "练习不做任何修改就能通过，学习者无事可做。",
};

title: A greeting in two voices
description: >-
  Small enough for a small model. Run it with a real one, change the system prompt to "Talk like a pirate. Keep it
  short." and run it again. A script ignores the change.
zh:
  title: 两种口吻的问候
  description: 小模型也能完成。先用真实模型运行，再把系统提示词改为“Talk like a pirate. Keep it short.”，然后重新运行。脚本不会理会这项修改。
loop: function-calling
system: You are a polite assistant. Keep it short.
task: Welcome me aboard the ferry.
tools: []
script:
  - say: Welcome aboard. I hope you enjoy the crossing.
expect:
  stopReason: final_answer
  answerContains: aboard

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    system: "Its system prompt",
    loop: "Its loop",
    code: "Its loop's code",
    tools: "Its tools",
    toolsHint: "It can have tools that the main agent lacks. Sub-agents may call each other, up to {limit} deep.",
    script: "Its script",
    scriptHint:
      "The scripted model's replies, in order across all its calls. A real model ignores them. Planner replies and lanes are edited as YAML.",
  },
  zh: {
    system: "它的系统提示词",
    loop: "它的循环",
    code: "它的循环代码",
    tools: "它的工具",
    toolsHint: "它可以使用主智能体没有的工具。子智能体之间可以互相调用，最多嵌套 {limit} 层。",
    script: "它的脚本",
    scriptHint:
      "脚本模型的回复，在它的各次调用之间按顺序使用。真实模型不会用到它们。规划器的回复和通道请在 YAML 中编辑。",
  },
});

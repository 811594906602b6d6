// The names of the playground's panels, and the words around them.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    panels: "Panels",
    setup: "Setup",
    turns: "Turns and tool calls",
    turnsTab: "Turns",
    plan: "Plan",
    context: "Context",
    timeline: "Timeline",
    prompt: "the prompt",
    code: "the code",
    codeTab: "Code",
    start: "Start a new run",
    comparePrevious: "Compare with the previous run",
    resize: "Resize {name}",
    restore: "Restore a maximised panel",
  },
  zh: {
    panels: "面板",
    setup: "设置",
    turns: "轮次与工具调用",
    turnsTab: "轮次",
    plan: "计划",
    context: "上下文",
    timeline: "时间线",
    prompt: "提示词",
    code: "代码",
    codeTab: "代码",
    start: "开始新的运行",
    comparePrevious: "与上一次运行比较",
    resize: "调整{name}的大小",
    restore: "还原最大化的面板",
  },
});

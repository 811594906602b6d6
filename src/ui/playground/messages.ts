// The names of the playground's panels.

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
    resize: "调整{name}的大小",
    restore: "还原最大化的面板",
  },
});

// Words for summaries, sub-agents and a user's own loop. They are kept apart from those of the first paint.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    compact: "Summarise",
    compactInFull: "Summarise old turns instead of dropping them",
    compactIsOff: "This run drops old turns instead of summarising them.",
    compactIsOn: "This run summarises old turns instead of dropping them.",
    forkWithChange: "Fork with the change from turn {number}",
    useChange: "Change it from the next turn",
    saves: "saves ≈{count}",
    replacedCount: "{count} summarised",
    onlyReplaced: "Show only what the summary replaced",
    replaces: {
      one: "It is sent instead of {count} source of about {tokens} tokens.",
      other: "It is sent instead of {count} sources of about {tokens} tokens.",
    },
    showReplaced: "Show what it replaced",
    goToSummary: "Go to its call",
    trimmedInstead: "The summary failed, so old turns were trimmed.",
    seeWhy: "See why",
    spared: "spared ≈{count}",
    sparedBy: {
      one: "The sub-agent took {count} turn. About {tokens} tokens of its context never came into this one.",
      other: "The sub-agent took {count} turns. About {tokens} tokens of its context never came into this one.",
    },
    goToAgent: "See its context",
    asWritten: "Your loop's messages are sent as written. Nothing is trimmed or summarised.",
    asWrittenOver: "This is over the budget, but your loop's messages are sent as written.",
  },
  zh: {
    compact: "写摘要",
    compactInFull: "为较早的轮次写摘要，而不是丢弃它们",
    compactIsOff: "这次运行会丢弃较早的轮次，而不是为它们写摘要。",
    compactIsOn: "这次运行会为较早的轮次写摘要，而不是丢弃它们。",
    forkWithChange: "带着更改从第 {number} 轮分叉",
    useChange: "从下一轮起更改",
    saves: "节省 ≈{count}",
    replacedCount: "{count} 个已写入摘要",
    onlyReplaced: "只显示被摘要取代的来源",
    replaces: "它取代了 {count} 个来源，共约 {tokens} 个 token。",
    showReplaced: "显示它取代的内容",
    goToSummary: "转到写出它的调用",
    trimmedInstead: "摘要失败了，所以较早的轮次被裁剪。",
    seeWhy: "查看原因",
    spared: "省去 ≈{count}",
    sparedBy: "子智能体用了 {count} 轮。它的上下文中约有 {tokens} 个 token 从未进入这里。",
    goToAgent: "查看它的上下文",
    asWritten: "你的循环写下的消息会原样发送，不会被裁剪，也不会写成摘要。",
    asWrittenOver: "已超出预算，但你的循环写下的消息仍会原样发送。",
  },
});

// Words for a script's summaries.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    summaries: "Summaries",
    summariesHint: "Given in order, each time old turns are summarised. Once they run out, old turns are trimmed.",
    summary: "Summary {number}",
    addSummary: "Add a summary",
    moveSummaryUp: "Move summary {number} up",
    removeSummary: "Remove summary {number}",
    summaryRemoved: "Summary {number} was removed.",
    moreSummaries: "{count} more summaries are in the YAML.",
    summaryText: "Text of summary {number}",
  },
  zh: {
    summaries: "摘要",
    summariesHint: "每次为较早的轮次写摘要时按顺序给出。用完之后，较早的轮次会被裁剪。",
    summary: "摘要 {number}",
    addSummary: "添加摘要",
    moveSummaryUp: "上移摘要 {number}",
    removeSummary: "删除摘要 {number}",
    summaryRemoved: "已删除摘要 {number}。",
    moreSummaries: "还有 {count} 条摘要，请在 YAML 中查看。",
    summaryText: "摘要 {number} 的内容",
  },
});

// The words for the results of checks.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    checks: "Checks",
    passed: "Passed",
    failed: "Failed",
    unjudged: "Not judged",
    share: "{passed} of {total}",
    reason: "Judge: {reason}",
    scriptedReason: "Scripted judge: {reason}",
    judgeRequest: "The judge's request and reply",
    userRequest: "The simulated user's request",
    noReply: "The model gave no reply.",
  },
  zh: {
    checks: "检查",
    passed: "通过",
    failed: "未通过",
    unjudged: "未判定",
    share: "{passed} / {total}",
    reason: "评审：{reason}",
    scriptedReason: "脚本评审：{reason}",
    judgeRequest: "评审模型的请求与回复",
    userRequest: "模拟用户的请求",
    noReply: "模型没有给出回复。",
  },
});

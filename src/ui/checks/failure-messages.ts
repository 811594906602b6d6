// Why a check failed, where its problem's own message has codes or JSON in it. They are named after those problems.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    expected_completion: "Expected the run to complete, but it stopped as “{actual}”. {cause}",
    expected_stop: "Expected the run to stop as “{expected}”, but it stopped as “{actual}”. {cause}",
    expected_call: "Expected a call of {call}. {made}",
    expected_call_to_run: "Expected a call of {call}. It was asked for, but never ran: {reason}",
    expected_other_result: "Expected a call of {call}. It was made, and returned: {actual}",
    expected_other_than_error: "Expected a call of {call}. It was made, and failed: {actual}",
    expected_answer: "Expected the answer to contain “{text}”, but there is no answer.",
    expected_order: "After the calls listed before it, expected a call of {call}. {made}",
    unexpected_call: "Expected no call of {call}, but there was one.",
    check_missed_variously: "The check “{check} …” is not met, for differing reasons. The first: {reason}",
    maxSteps: "The run took more steps than the {limit} allowed: {actual}.",
    maxToolCalls: "The run made more tool calls than the {limit} allowed: {actual}.",
    maxTokens: "The run used more tokens than the {limit} allowed: {actual}.",

    callsMade: "The calls were: {calls}",
    noCalls: "No tool was called.",
    succeeding: "{call}, succeeding",
    failing: "{call}, failing",
    returning: "{call}, with “{text}” in its result",
  },
  zh: {
    expected_completion: "预期运行完成，实际以“{actual}”停止。{cause}",
    expected_stop: "预期运行以“{expected}”停止，实际以“{actual}”停止。{cause}",
    expected_call: "预期会调用 {call}。{made}",
    expected_call_to_run: "预期会调用 {call}。模型请求了这个调用，但它没有执行：{reason}",
    expected_other_result: "预期会调用 {call}。确实调用了，但返回的是：{actual}",
    expected_other_than_error: "预期会调用 {call}。确实调用了，但出了错：{actual}",
    expected_answer: "预期答案包含“{text}”，但没有答案。",
    expected_order: "预期在前面列出的调用之后调用 {call}。{made}",
    unexpected_call: "不应出现这样的调用，但实际出现了：{call}",
    check_missed_variously: "检查“{check}……”未通过，原因各不相同。第一个是：{reason}",
    maxSteps: "运行用了 {actual} 步，最多只允许 {limit} 步。",
    maxToolCalls: "运行调用了 {actual} 次工具，最多只允许 {limit} 次。",
    maxTokens: "运行用了 {actual} 个 token，最多只允许 {limit} 个。",

    callsMade: "实际的调用有：{calls}",
    noCalls: "实际没有调用任何工具。",
    succeeding: "{call}（成功）",
    failing: "{call}（失败）",
    returning: "{call}，结果中含有“{text}”",
  },
});

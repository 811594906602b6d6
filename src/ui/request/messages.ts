import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    reads: "What the model reads",
    willRead: "What the model will read",
    form: "How the request is shown",
    messages: "Messages",
    json: "JSON",
    text: "As one text",
    noRequest: "No request yet",
    noRequestHint: "The model has not been sent anything.",
    new: "new",
    earlier: { one: "{count} earlier message", other: "{count} earlier messages" },
    earlierParts: { one: "{count} earlier part", other: "{count} earlier parts" },
  },
  zh: {
    reads: "模型读到的内容",
    willRead: "模型将读到的内容",
    form: "请求的显示方式",
    messages: "消息",
    json: "JSON",
    text: "合成一段文本",
    noRequest: "还没有请求",
    noRequestHint: "还没有任何内容发给模型。",
    new: "新增",
    earlier: "更早的 {count} 条消息",
    earlierParts: "更早的 {count} 段",
  },
});

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    enterKey: "Enter the key",
    title: "Call another model?",
    hint: "This run was not using {models}. Going on sends requests there, which may cost money.",
    goOn: "Go on",
  },
  zh: {
    enterKey: "输入密钥",
    title: "要调用另一个模型吗？",
    hint: "这次运行之前没有使用 {models}。继续会向那里发送请求，可能产生费用。",
    goOn: "继续",
  },
});

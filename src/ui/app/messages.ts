// The words of the page's frame.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    playground: "Playground",
    learn: "Learn",
    experiments: "Experiments",
    runs: "Runs",
    open: "Shared link",
    screens: "Screens",
    otherLanguage: "中文",
    keys: "Keyboard shortcuts",
    showKeys: "Show this list",
    space: "Space",
    notFound: "No such screen",
    notFoundHint: "The link may be incomplete, or made by a newer version of Loopglass.",
    goHome: "Open the Playground",
  },
  zh: {
    playground: "演练场",
    learn: "学习",
    experiments: "实验",
    runs: "运行记录",
    open: "分享的链接",
    screens: "页面",
    otherLanguage: "English",
    keys: "键盘快捷键",
    showKeys: "显示此列表",
    space: "空格",
    notFound: "没有这个页面",
    notFoundHint: "链接可能不完整，或来自更新版本的 Loopglass。",
    goHome: "打开演练场",
  },
});

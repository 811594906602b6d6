// The words of the variables in Setup.

import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    variables: "Variables",
    bracesAreText: "Braces such as {example} are sent as they are.",
    makeVariables: "Make them variables",
    keepBraces: "Turn off",
    needsValue: "A run needs a value for this.",
    remove: "Remove {name}",
    removed: "Removed {name}.",
  },
  zh: {
    variables: "变量",
    bracesAreText: "{example} 这样的花括号会原样发送。",
    makeVariables: "把它们设为变量",
    keepBraces: "关闭",
    needsValue: "运行之前需要给它一个值。",
    remove: "删除 {name}",
    removed: "已删除 {name}。",
  },
});

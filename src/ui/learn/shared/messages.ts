import { defineMessages } from "../../i18n/catalogue";

export const messages = defineMessages({
  en: {
    sharedLesson: "A shared lesson",
    allLessons: "All lessons",
    noLesson: "This link holds no lesson.",
    steps: { one: "{count} step", other: "{count} steps" },
    start: "Start the lesson",
    startHint: "This lesson came from a file or a link. Starting it runs its scenarios in the sandbox.",
    notListed: "It is too large for the list of lessons that you have opened, so keep its file or its link.",
    mistakes: { one: "This lesson's file has {count} mistake.", other: "This lesson's file has {count} mistakes." },
    show: "Show",
    mistakesTitle: "Mistakes in the lesson's file",
    forAuthor: "These are for the lesson's author. You can still take the lesson, though parts of it may not work.",
    checkHint: "{command} also says why an answer fails.",
    untested: "The lesson's file could not be checked to its end.",
  },
  zh: {
    sharedLesson: "分享的课程",
    allLessons: "全部课程",
    noLesson: "这个链接里没有课程。",
    steps: "{count} 步",
    start: "开始上课",
    startHint: "这节课来自文件或链接。开始后会在沙箱中运行它的场景。",
    notListed: "它太大了，无法存入“你打开过的课程”，请自行保留文件或链接。",
    mistakes: "这节课的文件有 {count} 处错误。",
    show: "查看",
    mistakesTitle: "课程文件中的错误",
    forAuthor: "这些是写给课程作者的。你仍然可以学习这节课，但有些部分可能无法正常使用。",
    checkHint: "{command} 还会说明某个答案为什么没有通过。",
    untested: "课程文件未能检查完。",
  },
});

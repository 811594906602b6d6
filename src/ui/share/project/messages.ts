import { defineMessages } from "../../i18n/catalogue";

export const messages = defineMessages({
  en: {
    project: { one: "{count} file is ready.", other: "{count} files are ready." },
    leftOut: "Left out: {list}",
    includePackages: "Include dependencies",
    packagesOffer: "{list} · {size} with all that they need",
    nativePackages: "The embedded sandbox cannot load native code, so tests that use these need WebContainer: {list}",
    packagesRefused: "Its dependencies cannot be included.",
    cutShort:
      "This folder may have symbolic links, and a browser's picker can stop reading at one. To be sure of every file, drop the folder on the page instead.",
    packagesReady:
      "The packages are ready. Now open the scenario, run or link that needs them. They stay in this browser until you delete the last one that does.",
    done: "Done",
    packagesApart:
      "This names its packages ({size}) but does not hold them. To run or fork it elsewhere, send their file too.",
    downloadPackages: "Download packages",
    projectTitle: "My project",
    projectTask: "Make the tests pass.",
    asNew: "Start a scenario with them",
    intoCurrent: "Replace this scenario's files",
  },
  zh: {
    project: "已读取 {count} 个文件。",
    leftOut: "已略去：{list}",
    includePackages: "包含依赖",
    packagesOffer: "{list} · 连同它们所需的包共 {size}",
    nativePackages: "内置沙箱无法加载原生代码，用到这些包的测试需要 WebContainer：{list}",
    packagesRefused: "无法包含它的依赖。",
    cutShort:
      "这个文件夹可能含有符号链接，浏览器的选择器遇到链接时可能停止读取。为确保不漏文件，请改为把文件夹拖到页面上。",
    packagesReady:
      "依赖包已就绪。现在可以打开需要它们的场景、运行或链接。在你删除最后一个引用它们的场景或运行之前，它们会保留在此浏览器中。",
    done: "完成",
    packagesApart: "这里只写明了所用的包（{size}），并不包含它们。要在别处运行或分叉，请一并发送依赖包文件。",
    downloadPackages: "下载依赖包",
    projectTitle: "我的项目",
    projectTask: "让测试通过。",
    asNew: "用它们新建场景",
    intoCurrent: "替换当前场景的文件",
  },
});

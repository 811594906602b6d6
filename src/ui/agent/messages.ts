import { defineMessages } from "../i18n/catalogue";

export const messages = defineMessages({
  en: {
    watching: "Watching your agent.",
    unheard: "No request has come to {url} yet.",
    howToHold: "Press Pause, or set a breakpoint, to edit a reply before the agent gets it.",
    paused: "Every reply is held until you send it or press Resume.",
    recorded: "An outside agent made this run. It is kept under Runs, and Share can save it as a scenario.",
    keptApart:
      "Runs at this address are kept apart from the playground's. To keep them together, start loopglass serve first.",
    cutShort:
      "This page lost touch with the agent before it had ended, so the run may be incomplete. The file of --out has all of it.",
    forkHint:
      "To have the real agent go on from this edit, download the run from Share, and give it to loopglass mock with --upstream.",
    setupIsCopy: "Setup is a copy of what your agent has sent. Changing it does not steer the agent.",
    showHeld: "Show the held reply",
    heldTitle: "Reply held",
    heldHint: "Your agent is waiting. Send this as it is, or change it first.",
    errorTitle: "Error held",
    errorHint: "Send the error on, or write a reply as the model in its place.",
    sendAsIs: "Send as it is",
    sendError: "Send the error",
    sendEdited: "Send my reply",
    undo: "Undo my changes",
    breakHint:
      "Your agent's reply is held at these points, so that you can edit it. A tool is listed once the agent has offered it.",
    breakModel: "At each reply",
  },
  zh: {
    watching: "正在观察你的智能体。",
    unheard: "{url} 还没有收到请求。",
    howToHold: "点击“暂停”或设置断点，就能在智能体收到回复之前编辑它。",
    paused: "每条回复都会被扣住，直到你发送它或点击“继续”。",
    recorded: "这次运行来自外部智能体，已保存在“运行记录”中，也可以通过“分享”另存为场景。",
    keptApart: "这个地址下的运行与演练场的运行分开保存。要保存在一起，请先启动 loopglass serve。",
    cutShort: "智能体还没结束，页面就与它失去了联系，所以这次运行可能不完整。--out 指定的文件里有全部内容。",
    forkHint: "要让真实的智能体从这处修改继续，请在“分享”中下载这次运行，再连同 --upstream 交给 loopglass mock。",
    setupIsCopy: "这里的设置只是智能体已发送内容的副本，修改它不会影响智能体。",
    showHeld: "显示被扣住的回复",
    heldTitle: "回复已扣住",
    heldHint: "你的智能体正在等待。可以原样发送，也可以先修改。",
    errorTitle: "错误已扣住",
    errorHint: "可以把错误发出去，也可以扮演模型写一条回复来代替它。",
    sendAsIs: "原样发送",
    sendError: "发送错误",
    sendEdited: "发送我的回复",
    undo: "撤销我的修改",
    breakHint: "智能体的回复会在这些位置被扣住，供你编辑。智能体提供某个工具之后，它才会列在这里。",
    breakModel: "每条回复",
  },
});

// Simplified Chinese for src/worker/problems.ts and src/client/problems.ts.

export default {
  storage_full: "浏览器的存储空间已满，当前内容没有被保存。请下载它，或删除较早的运行。",
  storage_unavailable: "无法使用浏览器的存储（{reason}），当前内容没有被保存。如需保留，请下载。",
  run_missing: "这个浏览器里没有保存该运行。要在浏览器之间传递运行，请使用“分享”。",
  run_in_other_tab: "另一个标签页正打开着它。请先在那里关闭，或在这里分叉。",
  chosen_connection_missing: "这里选用的是连接“{name}”，但这个浏览器里已经没有它了。请重新设置，或改选其他连接。",
  packages_missing:
    "这个场景的包（{names}）不在此浏览器中，因此没有运行任何内容。请导入依赖包文件（在创建它的地方通过“分享”下载），或导入项目并勾选“包含依赖”。",
  experiment_running: "这个实验正在运行。请先暂停。",
  no_run_open: "那次运行已不再打开。",
  model_another_on_its_way: "另一个模型正在传入。请等它完成或将其取消，然后重试。",
  worker_crashed: "运行智能体的 Worker 已停止。重启后可从最后保存的事件继续。",
  scenario_missing: "这个浏览器里没有保存该场景。要在浏览器之间传递场景，请使用“分享”。",
  run_is_watched: "这次运行正由外部智能体产生，这里的循环无法接着运行。请改为分叉。",
  agent_gone:
    "打印这个链接的命令已经结束，或者链接不完整。请重新启动它，再打开它打印的链接。加上 --hold，智能体会等你。",
  reply_not_held: "这条回复已不再被扣住：它已经发出，或者智能体不再等待。",
};

// Simplified Chinese for src/sandbox/webcontainer/problems.ts.

export default {
  container_not_isolated:
    "WebContainer 需要跨源隔离的页面，而当前页面缺少相应的响应头。请刷新一次，或用 `loopglass serve` 提供页面。",
  container_unsupported: "这个浏览器没有 SharedArrayBuffer，无法运行 WebContainer。",
  container_boot_timeout: "WebContainer 未能在 {seconds} 秒内启动。它需要访问 stackblitz.com。刷新页面后可以重试。",
  container_boot_failed: "WebContainer 无法启动：{reason}",
  container_install_failed: "npm install 失败：\n{output}",
  container_timeout: "{command} 运行 {ms} 毫秒后被终止，可能陷入了死循环。",
  container_cancelled: "已取消。",
  container_no_results: "测试程序以状态 {status} 结束，没有留下任何结果。",
  container_file_failed: "{file} 没有运行到结束：{reason}",
};

// Simplified Chinese for src/sandbox/embedded/problems.ts.

export default {
  embedded_cancelled: "已取消。",
  embedded_timeout: "代码运行 {ms} 毫秒后被终止，可能陷入了死循环。",
  embedded_test_timeout: "测试运行 {ms} 毫秒后在 {place} 处被终止，可能陷入了死循环。",
  embedded_crashed: "沙箱意外停止：{reason}",
  embedded_boot_timeout: "沙箱未能在 {seconds} 秒内启动。",
  embedded_out_of_memory: "代码耗尽了内存，上限为 {megabytes} MB。",
  embedded_stack_overflow: "调用栈溢出，代码可能在无限递归。",
  embedded_unsupported: "内置沙箱不支持 {feature}。请在 WebContainer 上运行此项目。",
  embedded_needs_package: "找不到包“{name}”：内置沙箱没有 npm 包。请在 WebContainer 上运行此项目。",
  embedded_no_intl: "{feature} 在内置沙箱中会忽略区域设置，结果可能与 Node 不同。",
  embedded_config_ignored: "内置沙箱不读取 {file}。如果测试依赖它，请使用 WebContainer。",
  embedded_timers_left: "{file} 中的测试结束后仍有定时器在重复触发，已将其停止。",
  embedded_no_folder: "工作区中没有文件夹“{path}”。",

  code_threw: "{reason}",
  code_never_settled: "代码在等待一个永远不会有结果的 Promise。",
  code_exited: "代码在返回之前调用了 process.exit({status})。",
  code_result_too_large: "代码返回的内容超过了 {limit} 个字符。",

  tests_not_found: "没有找到测试文件。请像 sum.test.js 这样命名，或把它们放进名为 test 的文件夹。",
  tests_file_missing: "没有测试文件“{file}”。",
  tests_file_empty: "{file} 中没有测试。",
  tests_none_ran: "没有运行任何测试：要么没有测试，要么全部被跳过。",
  tests_error: "测试之外发生错误：{reason}",
  tests_exited: "process.exit({status}) 提前结束了测试。",
  tests_exit_code: "测试把退出状态设成了 {status}。",
  tests_unfinished: "文件没有运行到末尾：它在等待一个永远不会有结果的 Promise。",
  tests_only: "`.only` 排除了 {count} 个测试。删掉它才能运行全部测试。",
  tests_tampered: "{name} 被替换了，因此结果不可信。",
};

export default {
  model_browser_unsupported:
    "这个浏览器不支持模型所需的 64 位 WebAssembly。请使用较新的 Chrome、Edge 或 Firefox，或连接模型服务器。",
  model_storage_blocked: "这个浏览器不允许页面保存文件，某些隐私窗口就是如此。请使用普通窗口，或连接模型服务器。",
  model_storage_full:
    "没有足够的空间保存 {name}，它还需要 {megabytes} MB。请删除已保存的模型或清理磁盘后重试。隐私窗口的可用空间更小。",
  model_file_busy: "{name} 正在保存中，可能是在另一个标签页里。请等它完成，或在那里取消。",
  model_file_foreign: "{name} 不是 GGUF 文件。请选择这种格式的模型，文件名通常以 .gguf 结尾。",
  model_file_too_large:
    "{name} 有 {megabytes} MB，而浏览器中的模型最大为 2 GB。请选择更小的模型或更小的量化版本，例如 Q4_K_M。",
  model_file_split: "{name} 只是分片模型的一部分。请先用 llama-gguf-split --merge 合并。",
  model_file_cut: "{name} 不完整或已损坏。请重新下载。",
  model_file_unknown: "llama.cpp 无法把 {name} 作为对话模型运行，请另选一个。它的说明是：{reason}",

  model_address_bad: "这不是文件地址。地址应以 https:// 开头，且不含密码。",
  model_address_foreign: "{origin} 返回的不是 GGUF 文件。请使用文件的下载地址，而不是介绍它的网页。",
  model_download_refused: "{origin} 拒绝了下载（{status}）。请检查地址。如果模型需要登录，请自行下载后选择该文件。",
  model_download_unreached:
    "无法连接 {origin}，或者它不允许网页下载（CORS）。请检查网络和地址，或自行下载后选择该文件。",
  model_download_dropped: "与 {origin} 的连接反复中断。已下载的部分已保留，网络恢复后可以继续。",

  model_not_chosen: "还没有选择在浏览器中运行的模型。请选择一个，然后重新请求。",
  model_not_stored: "这个浏览器里没有保存 {name}。请下载它或另选一个模型，然后重新请求。",
  model_runtime_missing: "无法加载运行模型所需的代码。请联网后刷新页面再试，之后即可离线使用。",
  model_out_of_memory: "内存不足，无法运行 {name}。请调小它的上下文窗口、关闭其他标签页，或选择更小的模型。",
  model_no_tool_template:
    "{name} 的对话模板不支持工具，它将看不到任何工具。请另选一个模型，或改用不需要工具模板的 ReAct 循环。",
  model_overflow_in_browser:
    "请求有 {tokens} 个 token，而模型的上下文窗口只能容纳 {window} 个。请缩短提示词、关闭一些工具，或在模型允许的范围内于模型设置中调大窗口。",
  model_llama_failed: "llama.cpp 无法回答：{reason}",
  model_gpu_failed: "llama.cpp 在 GPU 上运行失败。请在模型设置中关闭 WebGPU 后重试。它的说明是：{reason}",

  chat_template_absent: "{name} 没有对话模板。请改用示例模板。",
  chat_template_failed: "对话模板无法处理这个请求。它给出的原因是：{reason}",
  chat_template_slow: "对话模板运行了 {seconds} 秒仍未完成，已被终止。",
  chat_template_unloaded: "无法加载运行对话模板的代码。请联网后重新加载页面。",
};

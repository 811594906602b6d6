// Simplified Chinese for src/workspace/problems.ts.

export default {
  path_outside: "“{path}”在工作区之外。请使用相对于根目录的路径，例如 src/index.js。",
  path_invalid: "“{path}”不是可用的文件路径。",
  path_is_folder: "{path} 是文件夹，不是文件。",
  path_taken: "{path} 已存在。",
  path_under_file: "无法创建 {path}，因为 {file} 是文件，不是文件夹。",
  path_in_packages: "{path} 位于 node_modules 之下。已安装的包不能修改，请修改项目自己的代码。",
  edit_conflict: "没有保存任何内容，因为在这次编辑期间 {paths} 又有改动。",
  edit_conflict_in_step: "没有保存任何内容，因为一个进行中的计划步骤也改了 {paths}。请等它结束后再试。",
  edit_too_late: "没有保存任何内容，因为那时你已经转到了另一个场景或另一次运行。",
  workspace_would_have_too_many_files: "没有改动任何文件，因为工作区的文件数将超过 {limit} 个。",
  workspace_would_be_too_large: "没有改动任何文件，因为工作区的大小将超过 {limit} MB。",
  workspace_too_many_files: "工作区最多容纳 {limit} 个文件，这里超出了。",
  workspace_too_large: "工作区解压后最多 {limit} MB，这里超出了。",
  packages_too_large: "这个项目需要的包共 {size}，而上限是 {limit} MB。最大的是 {largest}。WebContainer 没有这项限制。",
  packages_too_many_files:
    "这个项目需要的包共有 {count} 个文件，而上限是 {limit} 个。最大的是 {largest}。WebContainer 没有这项限制。",
  zip_unreadable: "无法读取这个 zip 文件：{reason}",
  zip_entry_damaged: "zip 中的 {path} 已损坏：内容与记录的大小和校验和不符。",
  zip_entry_encrypted: "{path} 需要密码。请先解压，再导入文件夹。",
  zip_entry_method: "{path} 使用了 Deflate 以外的压缩方法（{method}）。请先解压，再导入文件夹。",
  value_too_deep: "代码返回的值嵌套超过了 {limit} 层。",
  text_not_utf8: "这个文件是按 {encoding} 编码读取的。如果文字显示不对，请把它另存为 UTF-8。",

  skill_unreadable: "已跳过 {path}，因为无法读取它的头部信息：{reason}",
  skill_no_description: "已跳过 {path}，因为它的头部信息缺少 description。",
  skill_not_utf8: "已跳过 {path}：它是运行期间写入的，而且不是 UTF-8 编码。",
  skill_clash: "已跳过 {path}，因为另一个技能与它同名。",
  skill_bad_name: "{path} 的名称是“{name}”。名称应与文件夹同名，由不超过 64 个小写字母、数字和连字符组成。",
  skill_long_description: "{path} 的描述超过了 1,024 个字符。",
};

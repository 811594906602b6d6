// Simplified Chinese for src/formats/cases/problems.ts.

export default {
  cases_none: "没有用例。表格需要一行列名，其下至少还要有一行。",
  cases_too_many: "行数超过了 {limit} 的上限。请拆分成多个文件。",
  cases_too_long: "文本行数超过了 {limit} 的上限。请拆分成多个文件。",
  cases_too_wide: "列数超过了 {limit} 的上限。",

  cases_separator_unclear:
    "第 {line} 行既可以按“{first}”拆分，也可以按“{second}”拆分。请在最前面加一行来指明，例如 sep={first}",
  cases_title_unclear:
    "第 {line} 行“{text}”可能是标题，也可能是唯一一列的列名。如果是标题，请删除它；否则请给下面各行加上双引号。",
  cases_quote_unclosed:
    '第 {line} 行：有单元格以双引号开头，却没有以双引号结尾。请补上引号，并把其中的引号写两遍（""）。',
  cases_row_long:
    "第 {line} 行有 {count} 个单元格，而表头有 {columns} 个。如果单元格中含有“{separator}”，请给它加上双引号；否则请为多出的列命名。",
  cases_row_alone:
    "第 {line} 行“{text}”只有一个单元格，而表头有 {columns} 个。如果它属于上一行的单元格，请给那个单元格加上双引号；如果是备注，请删除。",
  cases_column_twice: "第 {line} 行：有两列都叫“{name}”。请重命名或删除其中一列。",
  cases_json_invalid: "第 {line} 行不是有效的 JSON：{reason}",
  cases_json_not_object: "第 {line} 行不是用例。请每行写一个 JSON 对象，每列一个字段。",
  cases_json_item: "列表的第 {item} 项不是用例。请把每一项写成 JSON 对象，每列一个字段。",
  cases_json_wrapped: "用例似乎位于“{name}”之内。请只保存这个列表，不要带外层内容。",

  cases_yaml: "YAML 文件不能作为用例读取。请把列表写在实验的“cases”下，或另存为 JSON。",

  cases_workbook_old: "这是 .xls 文件或带密码的工作簿。请另存为不带密码的 .xlsx，或另存为 CSV。",
  cases_workbook_unreadable: "这不是可读取的 .xlsx 工作簿（{reason}）。请重新另存为 .xlsx 或 CSV。",
  cases_workbook_too_large: "工作簿解压后超过了 {megabytes} MB。请把用例所在的工作表单独另存为 CSV。",
  cases_sheet_unclear: "工作表“{first}”和“{second}”都有提示词用到的列。请隐藏或删除其中一个。",
  cases_formula_unsaved: "单元格 {cell} 含有公式，但文件中没有保存它的结果。请用电子表格程序打开文件并重新保存。",

  cases_title_skipped: "列名位于第 {line} 行。它上方从“{text}”开始的内容已跳过。",
  cases_empty_skipped: "已跳过空行：{lines}。",
  cases_header_skipped: "已跳过重复列名的行：{lines}。",
  cases_unnamed_skipped: "{column} 列没有列名，已跳过。第 {line} 行在该列的内容是“{text}”。",
  cases_rows_short: "有些行的单元格比表头少，其末尾各列按空值处理：{lines}。",
  cases_rows_idle: "有些行在提示词用到的各列中都是空的：{lines}。它们已作为用例读取，如果是合计或备注，请删除。",
  cases_one_column: "表头只有“{name}”一列，因此每行都连同其中的逗号和分号整行读取。",
  cases_sheets_skipped: "已读取工作表“{name}”，跳过了：{others}。",
  cases_rows_hidden: "工作表中被隐藏或被筛选掉的行也已读取：{lines}。",
  cases_cells_merged: "跨行合并的单元格，其值会用于其中每一行：{cells}。",
  cases_cells_regional:
    "有些日期在每台电脑上的显示不同，因此按 2024-12-31 的形式读取：{cells}。如需其他形式，请为它们设置自定义格式。",
  cases_cells_error: "有些单元格含有 #N/A 之类的错误，已按文本读取：{cells}。",
  cases_cells_rounded:
    "电子表格只保留数字的前 15 位，这些单元格的末几位可能已丢失：{cells}。请把它们设为文本格式后重新输入。",
  cases_cells_unformatted: "有些单元格的数字格式无法应用，因此读取的是原始值：{cells}。",
  cases_cells_stale:
    "写出此文件的程序可能没有计算其中的公式：{cells}。如果结果不对，请用电子表格程序打开文件并重新保存。",

  cases_column_missing: "用例中没有“{name}”列。现有的列：{columns}。",
  cases_column_misspelt: "用例中没有“{name}”列。是不是想写“{guess}”？现有的列：{columns}。",
  cases_value_missing: "用例 {row} 没有“{name}”，而其他用例有。它的列：{columns}。",
  cases_column_unclear: "“{name}”可能指“{first}”列，也可能指“{second}”列。请重命名或删除其中一列。",
  cases_task_empty: "用例 {row} 使任务为空。请填写“{name}”，或删除该用例。",
  cases_pattern_invalid: "用例 {row}，{column}：正则表达式无效。{reason}",
  cases_check_unread:
    "用例 {row}，{column}：Loopglass 不读取“{kind}”这种检查。可读取的有 {kinds}。如果期望的就是这段文本，请在前面加上“equals:”。",
  cases_check_misspelt:
    "用例 {row}，{column}：没有“{kind}”这种检查。是不是想写“{guess}”？如果期望的就是这段文本，请在前面加上“equals:”。",
  cases_check_empty: "用例 {row}，{column}：“{kind}”需要在冒号后给出一个值。",
  cases_check_not_text: "用例 {row}，{column}：请把检查写成一段文本，例如“contains: Lima”。",
  cases_check_schema: "用例 {row}，{column}：不读取“{kind}”后面的 schema。请把它写在场景的 output.schema 中。",
  cases_check_file: "用例 {row}，{column}：检查不能加载文件或软件包。请把值直接写在单元格中。",
  cases_check_list: "用例 {row}，{column}：列表中有带引号的项没有闭合，或其后缺少逗号。",
  cases_check_code: "用例 {row}，{column}：代码不能使用“{text}”。可用的是 output 和 context.vars。",

  cases_column_ignored: "已忽略“{name}”列。以“__”开头的列中，只读取 __expected 列。",
  cases_column_underscore: "“{name}”列是变量。要把它用作检查，列名请以两个下划线开头。",
  cases_code_column_missing: "代码读取了 vars.{name}，但用例中没有“{name}”列。",
  cases_check_blank:
    "这些用例的“{name}”为空，有一项检查没有可查找的内容，因此无法评判：{rows}。请填写它，或把只适用于部分用例的检查写在 __expected 列中。",
  cases_default_used: "用例中没有“{name}”列，因此所有用例都使用场景自带的值。如果“{guess}”就是这一列，请给它改名。",
  cases_columns_unused: "用例的各列都没有被用到，因此所有用例问的都一样。请在任务中写上 {example}。",
};

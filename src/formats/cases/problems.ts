// Why cases cannot be read or run, and what was passed over in reading them.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  cases_none: "There are no cases. A table needs a row of column names, and at least one row below it.",
  cases_too_many: "There are more than {limit} rows, which is the limit. Split them into several files.",
  cases_too_long: "There are more than {limit} lines, which is the limit. Split them into several files.",
  cases_too_wide: "There are more than {limit} columns, which is the limit.",

  cases_separator_unclear:
    'Line {line} can be split at "{first}" or at "{second}". To say which, add a first line such as sep={first}',
  cases_title_unclear:
    'Line {line}, "{text}", may be a title or the name of the only column. Delete it if it is a title. If not, put the lines below it in double quotes.',
  cases_quote_unclosed:
    'Line {line}: a cell opens with a double quote, but does not end with one. Close it, and write any quote inside it twice ("").',
  cases_row_long:
    'Line {line} has {count} cells, but the header has {columns}. If a cell holds "{separator}", put it in double quotes. If not, name the extra column.',
  cases_row_alone:
    'Line {line}, "{text}", is one cell where the header has {columns}. If it belongs to the cell above, put that cell in double quotes. If it is a note, delete it.',
  cases_column_twice: 'Row {line}: two columns are named "{name}". Rename or delete one.',
  cases_json_invalid: "Line {line} is not valid JSON: {reason}",
  cases_json_not_object: "Line {line} is not a case. Write one JSON object on each line, with a field for each column.",
  cases_json_item: "Item {item} of the list is not a case. Write each as a JSON object, with a field for each column.",
  cases_json_wrapped: 'The cases seem to be inside "{name}". Save that list alone, with nothing around it.',

  cases_yaml: 'A YAML file is not read as cases. Write the list under "cases" in the experiment, or save it as JSON.',

  cases_workbook_old:
    "This is an .xls file, or a workbook with a password. Save it as .xlsx with no password, or as CSV.",
  cases_workbook_unreadable:
    "This is not an .xlsx workbook that can be read ({reason}). Save it again as .xlsx or CSV.",
  cases_workbook_too_large: "The workbook unpacks to more than {megabytes} MB. Save the sheet of cases alone, as CSV.",
  cases_sheet_unclear:
    'The sheets "{first}" and "{second}" both have the columns that the prompts use. Hide or delete one of them.',
  cases_formula_unsaved:
    "Cell {cell} has a formula, but the file does not hold its result. Open the file in a spreadsheet program and save it again.",

  cases_title_skipped: 'The column names were found in row {line}. What is above them was skipped, from "{text}" on.',
  cases_empty_skipped: "Empty rows were skipped: {lines}.",
  cases_header_skipped: "Rows that repeat the column names were skipped: {lines}.",
  cases_unnamed_skipped: 'Column {column} has no name, so it was skipped. Row {line} has "{text}" there.',
  cases_rows_short: "Some rows have fewer cells than the header, so their last columns are empty: {lines}.",
  cases_rows_idle:
    "Some rows are empty in every column that the prompts use: {lines}. They were read as cases, so delete any that is a total or a note.",
  cases_one_column:
    'The header names one column, "{name}", so each line was read whole, with its commas and semicolons.',
  cases_sheets_skipped: 'The sheet "{name}" was read, and these were skipped: {others}.',
  cases_rows_hidden: "Rows that are hidden or filtered out in the sheet were read too: {lines}.",
  cases_cells_merged: "A cell that is merged down several rows gives its value to each of them: {cells}.",
  cases_cells_regional:
    "Some dates look different on each computer, so they were read in the form 2024-12-31: {cells}. To choose another form, give them a custom format.",
  cases_cells_error: "Some cells hold an error such as #N/A, which was read as text: {cells}.",
  cases_cells_rounded:
    "A spreadsheet keeps 15 digits of a number, so these may have lost their last ones: {cells}. Format such cells as text, and type them again.",
  cases_cells_unformatted:
    "The number format of some cells could not be applied, so their plain values were read: {cells}.",
  cases_cells_stale:
    "The program that wrote this file may not have worked out its formulas: {cells}. If they look wrong, open the file in a spreadsheet program and save it again.",

  cases_column_missing: 'The cases have no column "{name}". Their columns are: {columns}.',
  cases_column_misspelt: 'The cases have no column "{name}". Did you mean "{guess}"? Their columns are: {columns}.',
  cases_value_missing: 'Case {row} has no "{name}", though other cases do. Its columns are: {columns}.',
  cases_column_unclear: '"{name}" could be the column "{first}" or "{second}". Rename or delete one.',
  cases_task_empty: 'Case {row} leaves the task empty. Fill in "{name}", or delete the case.',
  cases_pattern_invalid: "Case {row}, {column}: the pattern is not valid. {reason}",
  cases_check_unread:
    'Case {row}, {column}: "{kind}" is not a check that Loopglass reads. It reads {kinds}. To expect this very text, put "equals:" before it.',
  cases_check_misspelt:
    'Case {row}, {column}: "{kind}" is not a check. Did you mean "{guess}"? To expect this very text, put "equals:" before it.',
  cases_check_empty: 'Case {row}, {column}: "{kind}" needs a value after a colon.',
  cases_check_not_text: 'Case {row}, {column}: write the check as one text, such as "contains: Lima".',
  cases_check_schema:
    'Case {row}, {column}: a schema after "{kind}" is not read. Give it as the scenario\'s output.schema.',
  cases_check_file: "Case {row}, {column}: a check cannot load a file or a package. Write its value in the cell.",
  cases_check_list: "Case {row}, {column}: a quoted item in the list is not closed, or has no comma after it.",
  cases_check_code: 'Case {row}, {column}: code cannot use "{text}". It has output and context.vars.',

  cases_column_ignored:
    'The column "{name}" is ignored. Of the columns that begin with "__", only __expected ones are read.',
  cases_column_underscore:
    'The column "{name}" is a variable. To make it a check, begin its name with two underscores.',
  cases_code_column_missing: 'Code reads vars.{name}, but the cases have no column "{name}".',
  cases_check_blank:
    '"{name}" is blank in these cases, so a check has nothing to look for and they cannot be judged: {rows}. Fill it in, or put a check that only some cases have in an __expected column.',
  cases_default_used:
    'The cases have no column "{name}", so all of them get the scenario\'s own value. If "{guess}" is that column, rename it.',
  cases_columns_unused:
    "Nothing uses the columns of the cases, so all of them ask the same. Write {example} in the task.",
});

const MOST_LISTED = 10;

/** For a message, which has to stay short however many rows or columns it is about. */
export function listed(items: readonly (string | number)[], most = MOST_LISTED): string {
  const rest = items.length > most ? `, … (+${items.length - most})` : "";
  return items.slice(0, most).join(", ") + rest;
}

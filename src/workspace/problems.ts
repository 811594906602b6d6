import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  path_outside: '"{path}" is outside the workspace. Use a path relative to its root, such as src/index.js.',
  path_invalid: '"{path}" is not a usable file path.',
  path_is_folder: "{path} is a folder, not a file.",
  path_taken: "{path} already exists.",
  path_under_file: "{path} cannot be made, because {file} is a file, not a folder.",
  path_in_packages:
    "{path} is under node_modules. Installed packages cannot be changed, so change the project's own code.",
  edit_conflict: "Nothing was saved, because {paths} changed while this edit was being made.",
  edit_conflict_in_step:
    "Nothing was saved, because a plan step that is under way has also changed {paths}. Try again once it has finished.",
  edit_too_late: "Nothing was saved, because you had gone to another scenario or run by then.",
  workspace_would_have_too_many_files: "No file was changed, because the workspace would hold more than {limit} files.",
  workspace_would_be_too_large: "No file was changed, because the workspace would hold more than {limit} MB.",
  workspace_too_many_files: "A workspace holds at most {limit} files, and this has more.",
  workspace_too_large: "A workspace holds at most {limit} MB, unpacked, and this is larger.",
  packages_too_large:
    "The packages that this project needs come to {size}, and the limit is {limit} MB. The largest are {largest}. WebContainer has no such limit.",
  packages_too_many_files:
    "The packages that this project needs have {count} files, and the limit is {limit}. The largest are {largest}. WebContainer has no such limit.",
  zip_unreadable: "This is not a zip file that can be read: {reason}",
  zip_entry_damaged: "{path} is damaged in this zip: it does not match its recorded size and checksum.",
  zip_entry_encrypted: "{path} needs a password. Unpack the zip, and import the folder.",
  zip_entry_method:
    "{path} is packed by a method ({method}) other than Deflate. Unpack the zip, and import the folder.",
  value_too_deep: "The code returned a value that nests more than {limit} levels deep.",
  text_not_utf8: "This file was read as {encoding}. If its text looks wrong, save it as UTF-8.",

  skill_unreadable: "{path} was skipped, because its front matter cannot be read: {reason}",
  skill_no_description: "{path} was skipped, because its front matter has no description.",
  skill_not_utf8: "{path} was skipped, because it was written during the run and is not UTF-8.",
  skill_clash: "{path} was skipped, because another skill has the same name.",
  skill_bad_name:
    '{path} is named "{name}". A name should equal its folder\'s, in up to 64 lower-case letters, digits and hyphens.',
  skill_long_description: "{path} has a description of more than 1,024 characters.",
});

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  loop_unknown: 'There is no loop named "{name}" here, so this can be viewed but not run. The loops are: {known}.',
});

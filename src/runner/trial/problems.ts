// Why an experiment cannot run, what its author should know first, and what a variant's own settings can cause.

import { defineProblems } from "../../core/problem";

export const problem = defineProblems({
  experiment_too_large: "This experiment has {count} runs, and the most is {limit}. Use fewer cases or repeats.",
  experiment_variable_missing:
    'The scenario "{scenario}", as the variant "{variant}" runs it, uses {variable}, and `vars` gives it no value.',
  experiment_unchecked: '"{scenario}" has no checks, so any answer passes.',
  experiment_cases_unchecked: '{count} of the cases have no checks in "{scenario}", so any answer to them passes.',
  experiment_model_unasked: 'The model "{model}" is never asked. No server is given for it, so the script answers.',
  variant_code_unused: 'The variant "{variant}" has code, which only your own loop runs. Give it `loop: custom`.',

  seat_connection_unknown: 'There is no connection named "{name}". The connections are: {known}',
  variant_model_unnamed: 'The variant "{variant}" names no model, and its connection has none.',
  planner_model_unnamed: "The planner names no model, and its connection has none.",
  judge_model_unnamed: "The judge names no model, and its connection has none.",
  user_model_unnamed: "The simulated user names no model, and its connection has none.",
  experiment_needs_planner:
    'The scenario "{name}" runs under a loop that plans, and its script has no plan. Give the planner a model.',
  experiment_needs_judge:
    'The scenario "{name}" has a rubric, and its script has no reply for a judge. Give the judge a model.',
  experiment_needs_user:
    'The scenario "{name}" has a simulated user, and its script has no reply for one. Give the user or the judge a model.',

  variant_setting_refused: "The server refused this variant's setting {setting}: {value}. It says: {reason}",
});

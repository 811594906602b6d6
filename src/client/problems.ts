import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  worker_crashed: "The Worker that runs the agent has stopped. Restart it to go on from the last saved event.",
  model_another_on_its_way: "Another model is on its way. Wait for it or cancel it, and then try again.",
  scenario_missing: "That scenario is not stored in this browser. To move a scenario between browsers, use Share.",
});

import { defineProblems } from "../core/problem";

export const problem = defineProblems({
  storage_full: "The browser's storage is full, so this is not being saved. Download it, or delete older runs.",
  storage_unavailable:
    "The browser's storage cannot be used ({reason}), so this is not being saved. Download it to keep it.",
  run_missing: "That run is not stored in this browser. To move a run between browsers, use Share.",
  run_in_other_tab: "Another tab has this open. Close it there first, or fork the run here.",
  chosen_connection_missing:
    'The connection "{name}" was chosen for this, but this browser no longer has it. Set it up again, or choose another.',
  packages_missing:
    'The packages of this scenario ({names}) are not in this browser, so nothing was run. Import their file, which Share gives where it was made, or import the project with "Include dependencies".',
  experiment_running: "This experiment is running. Pause it first.",
  no_run_open: "That run is no longer open.",
  run_is_watched: "An outside agent is making this run, so no loop here can go on with it. Fork it instead.",
  agent_gone:
    "The command that printed this link has ended, or the link is not whole. Start it again, and open the link that it prints. With --hold, the agent waits for you.",
  reply_not_held: "That reply is no longer held. It has been sent, or the agent has stopped waiting for it.",
});

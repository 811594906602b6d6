import { expect, test } from "vitest";
import { replayRun } from "../runner/replay";
import { call, done, outcomeOf, play, resume } from "../runner/run.fixture";
import { newJournal } from "../runner/session";

const skill = (name, body) => `---\nname: ${name}\ndescription: About ${name}\n---\n${body}`;
const tools = ["load_skill", "read_skill_resource"];
const resultsOf = ({ view }) =>
  view.events.flatMap((each) => (each.type === "tool.finished" ? each.message.content : []));

test.each(["skills", ".agents/skills", ".claude/skills"])("a skill in %s is loaded, with its files", async (folder) => {
  const files = { [`${folder}/tax/SKILL.md`]: skill("tax", "Round up."), [`${folder}/tax/rates.txt`]: "20%" };
  const script = [call(tools[0], { name: "tax" }), call(tools[1], { name: "tax", path: "rates.txt" }), done];

  expect(resultsOf(await play({ files, tools, script }))).toEqual([expect.stringMatching(/^Round up\./), "20%"]);
});

test("a skill in .claude/skills gives way to another of its name, and deeper folders hold no skills", async () => {
  const files = {
    ".claude/skills/tax/SKILL.md": skill("tax", "Round up."),
    "skills/tax/SKILL.md": skill("tax", "Round down."),
    "vendor/skills/other/SKILL.md": skill("other", "Not ours."),
  };
  const run = await play({ files, tools, script: [call("load_skill", { name: "tax" }), done] });

  expect(resultsOf(run)).toEqual(["Round down."]);
  expect(run.requests[0].tools[0].parameters.properties.name.enum).toEqual(["tax"]);
});

test("a run from before .claude/skills was read goes on without it, and so still replays", async () => {
  const files = { ".claude/skills/tax/SKILL.md": skill("tax", "Round up.") };
  const [start] = newJournal({ task: "Go.", files, tools, script: [done] }, "embedded");
  delete start.defaults.skillFolders;
  const run = await outcomeOf(resume([start]));

  expect(run.requests[0].tools).toEqual([]);
  expect(await replayRun(run.view.events)).toBeUndefined();
});

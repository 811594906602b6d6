// Runs whose order of events must be the same here and in pi-agent-core.
// A story lists each request with what the model saw after its instructions, and each call's start and end.

const tool = (name, extra = {}) => ({
  name,
  description: name,
  parameters: { type: "object", properties: {} },
  ...extra,
});
const slow = tool("slow", { code: 'await new Promise((done) => setTimeout(done, 900)); return "S";' });
const quick = tool("quick", { result: "Q" });
const final = tool("final", { result: "F", terminate: true });

const calls = (...names) => ({ calls: names.map((name) => ({ tool: name, id: name })) });
const says = (...texts) => texts.map((say) => ({ say }));
const base = { task: "T", tools: [slow, quick, final] };

const queued = [{ steer: "S1" }, { steer: "S2" }, { followUp: "F1" }, { followUp: "F2" }];

export const ORDER_CASES = {
  "a weather run of two turns and four messages": {
    scenario: { ...base, script: [calls("quick"), ...says("A")] },
    story: ["see T", "start quick", "end quick", "see T|quick()|Q"],
  },
  "a parallel batch": {
    scenario: { ...base, script: [calls("slow", "quick"), ...says("A")] },
    story: ["see T", "start slow", "start quick", "end quick", "end slow", "see T|slow()quick()|S|Q"],
  },
  "a sequential batch": {
    scenario: { ...base, execution: "sequential", script: [calls("slow", "quick"), ...says("A")] },
    story: ["see T", "start slow", "end slow", "start quick", "end quick", "see T|slow()quick()|S|Q"],
  },
  "a blocked call": {
    scenario: {
      ...base,
      hooks: { beforeToolCall: 'if (call.name === "slow") return { block: true };' },
      script: [calls("slow", "quick"), ...says("A")],
    },
    story: ["see T", "start slow", "end slow", "start quick", "end quick", "see T|slow()quick()|error|Q"],
  },
  "terminate, by a whole batch only": {
    scenario: { ...base, execution: "sequential", script: [calls("final", "quick"), calls("final"), ...says("A")] },
    story: [
      "see T",
      "start final",
      "end final",
      "start quick",
      "end quick",
      "see T|final()quick()|F|Q",
      "start final",
      "end final",
    ],
  },
  "a truncated reply": {
    scenario: { ...base, script: [{ ...calls("quick"), truncated: true }, ...says("A")] },
    story: ["see T", "start quick", "end quick", "see T|quick()|error"],
  },
  "steering during a batch": {
    scenario: { ...base, user: [{ steer: "S1", turn: 1 }], script: [calls("quick"), ...says("A")] },
    story: ["see T", "start quick", "end quick", "see T|quick()|Q|S1"],
  },
  "queues, one at a time": {
    scenario: { ...base, user: queued, script: says("A", "B", "C", "D") },
    story: ["see T|S1", "see T|S1|A|S2", "see T|S1|A|S2|B|F1", "see T|S1|A|S2|B|F1|C|F2"],
  },
  "queues, all at once": {
    scenario: { ...base, user: queued, queues: { steer: "all", followUp: "all" }, script: says("A", "B") },
    story: ["see T|S1|S2", "see T|S1|S2|A|F1|F2"],
  },
};

export function storyOf({ view }) {
  const brief = ({ message }) =>
    message.isError ? "error" : message.content + (message.calls ?? []).map(({ name }) => `${name}()`).join("");

  return view.events.flatMap((event) => {
    if (event.type === "model.requested")
      return `see ${view.requests.at(event.seq).sources.slice(1).map(brief).join("|")}`;
    if (event.type === "tool.called") return `start ${event.call.name}`;
    return event.type === "tool.finished" ? `end ${event.message.name}` : [];
  });
}

// Starts turns for a loop that knows nothing of them, and keeps what it was handed in step with the settings.

import type { Context, Setup, Turn } from "../../core/context";
import type { Json, JsonObject } from "../../core/json";
import type { ToolSpec } from "../../core/messages";
import { chatMessage, chatTool } from "../../protocols/chat/messages";
import type { Memory } from "./memory";

export class Turns {
  /** The system prompt that the function was given. */
  system = "";
  /** Each list of tools that it has been given, as JSON. */
  readonly toolLists = new Set<string>();

  /** A turn that was started to take the user's messages. The next request uses it. */
  private unused?: Turn;
  private latestTools?: readonly ToolSpec[];

  constructor(
    private readonly context: Context,
    private readonly memory: Memory,
  ) {}

  /** After the first call of the function, its task is what the user has said since. */
  takeTask(): void {
    const { tasks } = this.memory;
    if (tasks) tasks.latest = this.nextMessage() ?? tasks.latest;
  }

  /** The values that the program does not have yet. */
  handOver(): Record<string, Json | undefined> {
    const setup = this.context.setup();
    if (setup.tools === this.latestTools) return {};

    const fixed = this.latestTools ? {} : this.givenOnce(setup);
    const tools = setup.tools.map(chatTool);
    this.latestTools = setup.tools;
    this.toolLists.add(JSON.stringify(tools));

    return { ...fixed, tools };
  }

  /** All that is waiting, as one text. Until the model has been asked, there is nothing more. */
  nextMessage(): string | null {
    if (this.unused) return null;

    this.unused = this.context.turn();
    const text = this.unused.inputs.map(({ content }) => content).join("\n\n");
    if (text) this.memory.sources.learn({ role: "user", content: text });

    return text || null;
  }

  /** The turn for a request. A message counts as delivered only if the code asked for it. */
  next(): Turn {
    const turn = this.unused ?? this.context.turn({ leavesInput: true });
    this.unused = undefined;

    return turn;
  }

  private givenOnce({ settings, answerSchema: schema }: Setup): Record<string, Json | undefined> {
    const { task, system, limits } = settings;
    const tasks = (this.memory.tasks ??= { first: task, latest: task });
    const format: JsonObject | undefined = schema && { type: "json_schema", json_schema: { name: "answer", schema } };
    this.system = system;

    return { task: tasks.latest, system, history: this.memory.history.messages.map(chatMessage), limits, format };
  }
}

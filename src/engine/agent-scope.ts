// What sets one call of a sub-agent apart from the run around it: its settings, and the keys of its sources.

import type { Agent } from "../core/agent";
import { agentsIn } from "../core/agent-tools";
import type { Tree } from "../core/files";
import { laneWithin } from "../core/lanes";
import type { ModelRequest, Source, SourceInfo } from "../core/request";
import type { Settings } from "../core/settings";
import { fillText } from "../core/variables";
import { toolName } from "../core/vocabulary";
import type { EventOf } from "../journal/events";

export class AgentScope {
  readonly name: string;
  readonly lane: string;
  /** Every loop numbers its sources from 1, and the user switches one off by its key alone. */
  private readonly prefix: string;
  private readonly settings = new WeakMap<Settings, Settings>();
  private readonly sources = new WeakMap<Source, Source>();

  constructor(
    private readonly started: EventOf<"agent.started">,
    /** As it was when the call began. */
    readonly agent: Agent,
    readonly place: {
      /** 1 for a sub-agent that the run's own agent called. */
      depth: number;
      /** Counts the calls that its lane has served. */
      count: number;
      firstTree: Tree;
    },
  ) {
    this.name = started.name;
    this.lane = laneWithin(started.lane, started.name);
    this.prefix = `${this.lane}#${place.count}/`;
  }

  /** The same object for as long as the run's settings are. An edit of its prompt or tools reaches its next turn. */
  settingsWithin(run: Settings): Settings {
    const settings = this.settings.get(run) ?? this.derive(run);
    this.settings.set(run, settings);

    return settings;
  }

  /** What its script calls one of its lanes. */
  ownNameOf(lane: string): string {
    return lane.slice(this.lane.length + 1);
  }

  withOwnKeys({ sources, dropped, ...request }: ModelRequest): ModelRequest {
    return {
      ...request,
      sources: sources.map((source) => this.ownSource(source)),
      ...(dropped && { dropped: dropped.map((source) => this.withPrefix(source)) }),
    };
  }

  private derive(run: Settings): Settings {
    const { prefix, started } = this;
    const { task, defaults } = started;
    const agent = agentsIn(run.tools).find(({ name }) => name === this.name)?.agent ?? this.agent;

    return {
      ...run,
      task,
      system: fillText(agent.system ?? defaults.system, run.vars),
      prompts: { ...defaults.prompts, ...agent.prompts },
      code: this.agent.code ?? defaults.code,
      tools: (agent.tools ?? defaults.tools).map((name) => run.tools.find((each) => toolName(each) === name) ?? name),
      reflect: agent.reflect ?? Boolean(agent.reflections?.length),
      sourcesOff: run.sourcesOff.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
    };
  }

  /** Made once each, as the journal compares requests by their sources' identity first. */
  private ownSource(source: Source): Source {
    const own = this.sources.get(source) ?? this.withPrefix(source);
    this.sources.set(source, own);

    return own;
  }

  private withPrefix<Info extends SourceInfo>(source: Info): Info {
    return { ...source, key: this.prefix + source.key };
  }
}

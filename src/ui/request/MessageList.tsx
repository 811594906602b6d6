// Exactly what a model reads: its tools, then its messages, with what is new outlined.

import { clsx } from "clsx";
import { use, useState, type ReactNode } from "react";
import { pretty } from "../../core/json";
import { messageOf, messagesOf, sendsList, textOf, type ModelRequest, type Source } from "../../core/request";
import { holds } from "../../views/search";
import { Folded } from "../controls/Folded";
import { SoughtContext } from "../controls/sought";
import { useMessages } from "../i18n/catalogue";
import { hidesMatch } from "./hidden-match";
import { bodyOf, Card, MessageCard, NewMark } from "./MessageCard";
import { messages } from "./messages";

/** How many lines of each text show at first, and how many old messages. */
const ROOM = {
  ample: { system: 12, old: 12, added: 12, oldMessages: 60 },
  ampleText: { system: 80, old: 80, added: 80, oldMessages: 60 },
  tight: { system: 2, old: 3, added: 8, oldMessages: 3 },
};

/** In a request that is one text, the colour of each part says who wrote it. */
const PART_BORDERS: Record<string, string> = {
  task: "border-user",
  input: "border-user",
  reply: "border-model",
  reflection: "border-model",
  result: "border-tool",
};

const NOTHING: ReadonlySet<Source> = new Set();

interface MessageListProps {
  request: ModelRequest;
  added?: ReadonlySet<Source>;
  /** Folds more away, to fit a lesson's page. */
  compact?: boolean;
}

export function MessageList({ request, added = NOTHING, compact = false }: MessageListProps): ReactNode {
  const t = useMessages(messages);
  const room = ROOM[compact ? "tight" : sendsList(request) ? "ample" : "ampleText"];
  const isSystem = ({ message }: Source): boolean => message.role === "system";
  const isOld = (source: Source): boolean => added.size > 0 && !added.has(source);
  const linesOf = (source: Source): number => room[isSystem(source) ? "system" : isOld(source) ? "old" : "added"];
  const history = { added, keep: room.oldMessages };

  const card = (source: Source): ReactNode => (
    <MessageCard message={messageOf(source)} lines={linesOf(source)} isNew={added.has(source)} copyable={!compact} />
  );
  const part = (source: Source): ReactNode => (
    <Part source={source} lines={linesOf(source)} isNew={added.has(source)} />
  );

  return (
    <div className="flex flex-col gap-1.5 *:shrink-0">
      {request.tools.length > 0 && <ToolList request={request} />}
      {sendsList(request) ? (
        <History {...history} sources={request.sources} label={(count) => t("earlier", { count })} draw={card} />
      ) : (
        <>
          {request.sources.filter(isSystem).map((source, index) => (
            <div key={index}>{card(source)}</div>
          ))}
          <Card role="user" copy={compact ? undefined : messagesOf(request).at(-1)?.content}>
            <History
              {...history}
              sources={request.sources.filter((source) => !isSystem(source))}
              label={(count) => t("earlierParts", { count })}
              draw={part}
            />
          </Card>
        </>
      )}
    </div>
  );
}

interface HistoryProps {
  sources: readonly Source[];
  added: ReadonlySet<Source>;
  /** How many of the old sources show, apart from those that are pinned. */
  keep: number;
  label: (count: number) => string;
  draw: (source: Source) => ReactNode;
}

function History({ sources, added, keep, label, draw }: HistoryProps): ReactNode {
  const sought = use(SoughtContext);
  const [extra, setExtra] = useState(0);

  const isSought = (source: Source): boolean => holds(bodyOf(messageOf(source)), sought);
  const old = sources.filter((source) => source.priority !== "pinned" && !added.has(source));
  const early = old.slice(0, -(keep + extra)).filter((source) => !isSought(source));
  // A button in place of a single message would gain nothing.
  const hidden = new Set(early.length > 1 ? early : []);

  return (
    <div className="flex flex-col gap-1.5">
      {sources.map((source, index) => {
        if (!hidden.has(source)) return <div key={index}>{draw(source)}</div>;
        if (source !== early[0]) return null;

        return (
          <button
            key="earlier"
            type="button"
            className="min-h-6 rounded-control border border-dashed border-edge text-xs font-medium text-muted hover:text-ink"
            onClick={() => setExtra(extra + ROOM.ample.oldMessages)}
          >
            {label(hidden.size)}
          </button>
        );
      })}
    </div>
  );
}

function Part({ source, lines, isNew }: { source: Source; lines: number; isNew: boolean }): ReactNode {
  return (
    <div
      data-new={isNew || undefined}
      className={clsx(
        "rounded-r border-l-3 pl-2 font-mono text-xs",
        PART_BORDERS[source.kind] ?? "border-harness",
        isNew && "border border-l-3 bg-panel py-0.5 pr-2",
      )}
    >
      {isNew && <NewMark className="float-right ml-2" />}
      <Folded text={textOf(source)} lines={lines} />
    </div>
  );
}

function ToolList({ request }: { request: ModelRequest }): ReactNode {
  const sought = use(SoughtContext);
  const names = request.tools.map(({ name }) => name).join(", ");
  const schemas = pretty(request.tools);
  const isOpen = sought && hidesMatch(sought, schemas, [names, ...messagesOf(request).map(bodyOf)]);

  return (
    <details open={isOpen} className="rounded-control bg-neutral-soft px-2.5 text-xs">
      <summary className="truncate py-1">
        <span className="font-semibold text-neutral">tools</span> <span className="font-mono">{names}</span>
      </summary>
      <div className="pb-1.5 font-mono">
        <Folded text={schemas} lines={200} />
      </div>
    </details>
  );
}

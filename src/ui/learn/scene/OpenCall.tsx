// A tool call in a lesson's story, with its arguments and its result both in sight.

import type { ReactNode } from "react";
import { asWritten } from "../../../core/json";
import type { ToolCall } from "../../../core/messages";
import { exactArguments } from "../../../core/tool";
import type { CallView } from "../../../views/turns";
import { Badge } from "../../controls/Badge";
import { Folded } from "../../controls/Folded";
import { useMoment } from "../../state/moment";
import { useMeaning } from "../../turns/CallBody";
import { Outcome } from "../../turns/CallCard";
import { HookLine } from "../../turns/EventRow";

export function OpenCall({ view: call }: { view: CallView }): ReactNode {
  const { view } = useMoment();
  const meaning = useMeaning(call);
  const { seq, screened, finished, turn } = call;
  const isOneOfSeveral = (turn?.calls.length ?? 0) > 1;

  return (
    <div className="rounded-control border bg-panel">
      <CallLine call={call.call} hasDiff={finished?.changes !== undefined}>
        <Outcome call={call} isWaiting={view.turns.waits.has(call)} />
      </CallLine>
      {finished && (
        <div className="flex flex-col gap-1 border-t px-2 py-1">
          {screened && <HookLine seq={seq} outcome={screened} />}
          {meaning ?? (
            <div className="font-mono text-xs">
              <Folded text={finished.message.content} lines={isOneOfSeveral ? 2 : 4} />
            </div>
          )}
          {finished.afterHook && <HookLine seq={finished.seq} outcome={finished.afterHook} />}
        </div>
      )}
    </div>
  );
}

interface CallLineProps {
  call: ToolCall;
  /** A diff says what the arguments do, all but the path. */
  hasDiff?: boolean;
  children?: ReactNode;
}

export function CallLine({ call, hasDiff, children }: CallLineProps): ReactNode {
  const args = exactArguments(call);
  const path = hasDiff && typeof args !== "string" ? args.path : undefined;
  const text = path === undefined ? call.arguments.replace(/^\{\}$/, "") : asWritten(path);

  return (
    <div className="flex flex-wrap items-start gap-x-2 gap-y-1 px-1.5 py-1">
      <Badge tone="tool" mono>
        {call.name}
      </Badge>
      <div className="min-w-0 grow basis-24 self-center font-mono text-xs">
        <Folded text={text} lines={1} />
      </div>
      {children}
    </div>
  );
}

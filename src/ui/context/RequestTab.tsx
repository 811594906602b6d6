// One request: as messages, as it went on the wire, as a change from the last, and its reply.

import { useMemo, useState, type ReactNode } from "react";
import { pretty, type JsonObject } from "../../core/json";
import type { ModelRequest } from "../../core/request";
import { OUTSIDE_AGENT } from "../../core/watching";
import { aspectText } from "../../views/compare";
import { readingOf } from "../../views/reading";
import { replyOf, type TurnView } from "../../views/turns";
import { Code } from "../controls/Code";
import { CopyButton } from "../controls/CopyButton";
import { DiffView } from "../controls/DiffView";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { MessageList } from "../request/MessageList";
import { OneText } from "../request/OneText";
import { useWire, WireBody } from "../request/WireBody";
import { useMoment } from "../state/moment";
import { messages } from "./messages";

const MODES = ["asMessages", "asWire", "asText", "asDiff", "asReply"] as const;

export default function RequestTab({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const { view } = useMoment();
  const [mode, setMode] = useState<(typeof MODES)[number]>("asMessages");

  const { request, added } = useMemo(() => readingOf(view, turn), [view, turn]);
  const sent = turn.ending?.wire;
  // A gateway saw the real messages, though it did not keep the bytes.
  const { format } = view.importedAt(turn.seq) ?? {};
  const isRebuilt = format !== undefined && (format !== OUTSIDE_AGENT || mode === "asWire");

  return (
    <div tabIndex={0} className="focus-inside flex flex-col gap-2 overflow-auto p-3 pt-2 *:shrink-0">
      <div className="flex flex-wrap items-center gap-2">
        <Select
          small
          aria-label={t("show")}
          value={mode}
          options={MODES.map((value) => ({ value, label: t(value) }))}
          onChange={setMode}
        />
        {mode === "asWire" && <CopyAsCurl request={request} sent={sent} />}
        <Usage turn={turn} />
      </div>

      {isRebuilt && <Notice>{t("reconstructed")}</Notice>}
      {mode === "asMessages" && <MessageList request={request} added={added} />}
      {mode === "asText" && <OneText request={request} />}
      {mode === "asDiff" && (
        <DiffView
          before={aspectText(view, turn.previous, "request")}
          after={aspectText(view, turn, "request")}
          lines={60}
        />
      )}
      {mode === "asReply" && <Code text={pretty(replyOf(turn)?.message ?? null)} lines={60} />}
      {mode === "asWire" && (
        <>
          {!sent && turn.ending && <Notice>{t("notSent")}</Notice>}
          <WireBody request={request} sent={sent} />
        </>
      )}
    </div>
  );
}

function CopyAsCurl({ request, sent }: { request: ModelRequest; sent?: JsonObject }): ReactNode {
  const t = useMessages(messages);
  const { data } = useWire(request, sent);

  return data && <CopyButton text={data.curl}>{t("curl")}</CopyButton>;
}

function Usage({ turn }: { turn: TurnView }): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const reply = replyOf(turn);
  if (!reply) return null;

  const { input, output, cached, reasoning, estimated } = reply.usage;
  const parts = [
    reply.model,
    t("usage", { input: formats.tokens(input, estimated), output: formats.number(output) }),
    cached && t("cached", { count: cached }),
    reasoning && t("reasoned", { count: reasoning }),
    reply.wire && reply.firstTokenMs !== undefined && t("firstToken", { time: formats.duration(reply.firstTokenMs) }),
    reply.tokensPerSecond && t("speed", { speed: formats.number(reply.tokensPerSecond) }),
  ];

  return <span className="text-xs text-muted">{parts.filter(Boolean).join(" · ")}</span>;
}

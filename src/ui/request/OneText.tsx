// A request as the one text that a chat template makes of it, up to the point where the model starts to write.

import { clsx } from "clsx";
import { useState, type ReactNode } from "react";
import type { MarkedText, Part, Piece } from "../../client/worker";
import type { ModelRequest } from "../../core/request";
import { CopyButton } from "../controls/CopyButton";
import { Failure } from "../controls/Failure";
import { Loading } from "../controls/Lazy";
import { Notice } from "../controls/Notice";
import { Select } from "../controls/Select";
import { toneClasses } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { usePreferences } from "../state/preferences";
import { keepPreviousData, useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";

const PART_CLASSES = { tools: toneClasses.harness, call: toneClasses.model, result: toneClasses.tool };
const PARTS = Object.keys(PART_CLASSES) as Part[];
const TOKEN_CLASSES = "rounded-sm bg-line font-semibold text-neutral";

/** More than this would make the page slow to draw. */
const MOST_SHOWN = { characters: 200_000, pieces: 5000 };

/** It fills a column whose height is bounded, and opens at the text's end. */
export function OneText({ request }: { request: ModelRequest }): ReactNode {
  const t = useMessages(messages);
  const { model, browserModel } = usePreferences();
  const { name, reasoningEffort = "none" } = browserModel;
  const [choice, setChoice] = useState<"own" | "example">();
  const template = name ? (choice ?? (model === "browser" ? "own" : "example")) : "example";
  const owner = template === "own" ? { name, thinks: reasoningEffort !== "none" } : undefined;

  const { data, error } = useQuery({
    queryKey: ["one-text", request, owner],
    queryFn: () => worker.askModels((it) => it.oneText(request, owner)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  return (
    <div className="flex min-h-0 flex-1 flex-col gap-1.5 text-xs">
      <div className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1">
        {name ? (
          <Select
            small
            aria-label={t("template")}
            value={template}
            options={[
              { value: "own", label: t("ownTemplate", { name }) },
              { value: "example", label: t("example") },
            ]}
            onChange={setChoice}
          />
        ) : (
          <span className="text-muted">{t("exampleOnly")}</span>
        )}
        {data && <Legend pieces={data.pieces} />}
      </div>

      <Failure error={error} />
      {data?.missing.map((part) => (
        <Notice key={part} tone="harness">
          {t(`${part}Missing`)}
        </Notice>
      ))}
      {data ? <Text pieces={data.pieces} /> : !error && <Loading />}
    </div>
  );
}

function Legend({ pieces }: Pick<MarkedText, "pieces">): ReactNode {
  const t = useMessages(messages);

  return (
    <span className="ml-auto flex flex-wrap items-center gap-1">
      {pieces.some(({ isToken }) => isToken) && <span className={clsx("px-1", TOKEN_CLASSES)}>{t("token")}</span>}
      {PARTS.filter((part) => pieces.some((piece) => piece.part === part)).map((part) => (
        <span key={part} className={clsx("rounded-sm px-1 font-semibold", PART_CLASSES[part])}>
          {t(part)}
        </span>
      ))}
      <CopyButton label={t("copyText")} text={() => pieces.map(({ text }) => text).join("")} />
    </span>
  );
}

function Text({ pieces }: Pick<MarkedText, "pieces">): ReactNode {
  const t = useMessages(messages);
  const { shown, isCut } = endOf(pieces);

  // A reversed column is scrolled to its end from the start.
  return (
    <section
      aria-label={t("theText")}
      tabIndex={0}
      className="focus-inside flex min-h-0 flex-col-reverse overflow-auto rounded-control border px-2 py-1.5"
    >
      <div className="shrink-0 font-mono wrap-anywhere whitespace-pre-wrap">
        {isCut && <p className="font-sans text-muted">{t("startCut")}</p>}
        {shown.map(({ text, part, isToken }, index) => (
          <span key={index} className={isToken ? TOKEN_CLASSES : part && PART_CLASSES[part]}>
            {text}
          </span>
        ))}
        <span className="inline-block border-l-3 border-model pl-1.5 font-sans font-semibold text-model select-none">
          {t("writesHere")}
        </span>
      </div>
    </section>
  );
}

function endOf(pieces: Piece[]): { shown: Piece[]; isCut: boolean } {
  const shown: Piece[] = [];
  let room = MOST_SHOWN.characters;

  for (const piece of pieces.slice(-MOST_SHOWN.pieces).reverse()) {
    if (room > 0) shown.unshift({ ...piece, text: piece.text.slice(-room) });
    room -= piece.text.length;
  }

  return { shown, isCut: room < 0 || shown.length < pieces.length };
}

// The head of a variant's column: its name, its model, its prompt, and all else in which it differs.

import { Ellipsis, History } from "lucide-react";
import type { ReactNode } from "react";
import type { Variant } from "../../../core/experiment";
import { asWritten, type Json } from "../../../core/json";
import { SeatPicker } from "../../connections/SeatPicker";
import { Badge } from "../../controls/Badge";
import { IconButton } from "../../controls/Button";
import { PromptEditor } from "../../controls/PromptEditor";
import { useMessages } from "../../i18n/catalogue";
import { showDialog } from "../dialogs/open";
import { InlineInput } from "../InlineInput";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { changePrompt, changeVariant } from "../state/edits";
import { isMisnamed, letterOf } from "../state/variants";

export function VariantHead({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { experiment, prompts, isKnown } = bench;
  const variant = experiment.variants[index] as Variant;
  const letter = letterOf(index);
  const change = (fields: Partial<Variant>): void => changeVariant(bench, index, fields);
  const isBadName = isMisnamed(experiment.variants, index);

  return (
    <div
      role="columnheader"
      aria-label={`${letter} · ${variant.name}`}
      className="@container flex flex-col gap-2 px-3 pt-1.5 pb-2.5"
    >
      <div className="flex flex-wrap items-center gap-x-1">
        <div className="flex min-w-0 grow basis-40 items-center @max-md:basis-full">
          <h3 className="flex min-w-20 items-center font-semibold">
            <span className="shrink-0">{letter} ·</span>
            <InlineInput
              aria-label={t("nameOf", { letter })}
              aria-invalid={isBadName}
              value={variant.name}
              onChange={(name) => change({ name })}
            />
          </h3>
          <State index={index} />
        </div>

        <div className="flex min-w-0 items-center justify-end @max-md:grow @max-md:basis-full">
          <div className="mr-auto max-w-48 min-w-0 pr-1">
            <SeatPicker
              compact
              label={t("modelOf", { letter })}
              seat={variant}
              onChange={({ connection, model }) => change({ connection, model })}
            />
          </div>
          <IconButton
            icon={History}
            label={t("versionsOf", { letter })}
            onClick={() => showDialog({ name: "versions", index })}
          />
          <IconButton
            icon={Ellipsis}
            label={t("settingsOf", { letter })}
            onClick={() => showDialog({ name: "variant", index })}
          />
        </div>
      </div>
      {isBadName && (
        <p role="alert" className="text-xs text-failed">
          {t("badName")}
        </p>
      )}

      <PromptEditor
        aria-label={t("promptOf", { letter })}
        className="h-40 max-h-[50dvh] min-h-16 grow resize-y text-base"
        placeholder={t(prompts[index] === undefined ? "eachOwnPrompt" : "noPrompt")}
        value={prompts[index] ?? ""}
        against={prompts[0]}
        isKnown={isKnown}
        onChange={(text) => changePrompt(bench, index, text)}
      />
      <Differences index={index} />
    </div>
  );
}

function State({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const { board, experiment } = useBench();

  if (board.columns[index]?.countsEarlier) return <Badge tone="harness">{t("changedSince")}</Badge>;
  return index === 0 && experiment.variants.length > 1 && <Badge>{t("baseline")}</Badge>;
}

/** Each column shows its own value of every setting on which any two variants differ. */
function Differences({ index }: { index: number }): ReactNode {
  const t = useMessages(messages);
  const { differences } = useBench();
  if (differences.length === 0) return null;

  function textOf(name: string, value: Json | undefined): string {
    if (value === undefined) return t("notSet");
    return name === "code" ? t("codeLines", { count: asWritten(value).trim().split("\n").length }) : asWritten(value);
  }

  return (
    <ul aria-label={t("differences")} className="flex flex-wrap gap-1">
      {differences.map(({ name, values }) => {
        const value = textOf(name, values[index]);

        return (
          <li
            key={name}
            title={`${name}: ${value}`}
            className="max-w-full truncate rounded bg-neutral-soft px-1.5 text-xs text-muted"
          >
            {name} <span className={values[index] === undefined ? "italic" : "font-semibold text-ink"}>{value}</span>
          </li>
        );
      })}
    </ul>
  );
}

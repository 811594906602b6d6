// Chooses who answers in one seat: a variant's model, a judge or a planner.

import { ChevronDown } from "lucide-react";
import { lazy, Suspense, useState, type ReactNode } from "react";
import type { Seat } from "../../core/experiment";
import { SCRIPTED } from "../../core/trials";
import { choiceFor } from "../../models/kinds";
import { ErrorBoundary } from "../controls/ErrorBoundary";
import { Field } from "../controls/Field";
import { Select } from "../controls/Select";
import { toneClasses } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { connectionsOf, IN_BROWSER, usePreferences } from "../state/preferences";
import { messages } from "./messages";
import { savedOptions } from "./saved";
import { useSeatLabel } from "./seat-label";

const ConnectionDialog = lazy(() => import("./ConnectionDialog"));
const BrowserModelDialog = lazy(() => import("../browser-model/BrowserModelDialog"));

/** Neither can be a connection's name. */
const USUAL = "";
const ADD = "+";

interface SeatPickerProps {
  label: string;
  seat: Seat;
  onChange: (seat: Seat) => void;
  /** What to call the model of a seat that names no connection. It is the one in Setup unless this says otherwise. */
  usual?: string;
  /** A pill for a column's head, whose label only assistive technology reads. */
  compact?: boolean;
}

export function SeatPicker({ label, seat, onChange, usual, compact }: SeatPickerProps): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const options = useSeatOptions(seat, usual);
  /** The seat whose connection is being set up. One that names none is getting a new connection. */
  const [wanted, setWanted] = useState<Seat>();

  const value = seat.connection ?? USUAL;
  const isMissing = !choiceFor(connectionsOf(preferences), seat);

  // A model's name means nothing to another server.
  function seatWith(name: string): void {
    const { connection, model, ...rest } = seat;

    setWanted(undefined);
    onChange({ ...rest, ...(name !== USUAL && { connection: name }), ...(name === value && model && { model }) });
  }

  function choose(name: string): void {
    if (name === ADD) setWanted({});
    else if (name === IN_BROWSER && !preferences.browserModel.name) setWanted({ connection: name });
    else seatWith(name);
  }

  const setUp = isMissing && (
    <button
      type="button"
      className="link shrink-0"
      aria-label={t("setUp", { name: value })}
      onClick={() => setWanted(seat)}
    >
      {t("setUpShort")}
    </button>
  );
  const fault = value === IN_BROWSER ? t("noBrowserModel") : t("notHere", { name: value });

  return (
    <>
      {compact ? (
        <div className="flex min-w-0 items-center gap-1.5 text-xs">
          <Pill text={options.find((option) => option.value === value)?.label} isMissing={isMissing}>
            <Select
              small
              aria-label={label}
              aria-invalid={isMissing}
              value={value}
              options={options}
              onChange={choose}
            />
          </Pill>
          {setUp}
        </div>
      ) : (
        <Field label={label} error={isMissing && fault} action={setUp}>
          <Select value={value} options={options} onChange={choose} />
        </Field>
      )}
      {wanted && <SeatDialog seat={wanted} onUse={seatWith} onClose={() => setWanted(undefined)} />}
    </>
  );
}

function useSeatOptions(seat: Seat, usual: string | undefined): { value: string; label: string }[] {
  const t = useMessages(messages);
  const terms = useTerms();
  const preferences = usePreferences();
  const labelOf = useSeatLabel();

  /** The seat's own choice of model holds only for the connection that it has now. */
  const modelAt = (connection?: string): string => labelOf(connection === seat.connection ? seat : { connection });

  const options = [
    { value: USUAL, label: usual ?? t("asInSetup", { model: modelAt(undefined) }) },
    { value: SCRIPTED, label: terms("scripted") },
    {
      value: IN_BROWSER,
      label: preferences.browserModel.name ? t("inBrowser", { model: modelAt(IN_BROWSER) }) : terms("browser"),
    },
    ...savedOptions(preferences, modelAt),
  ];

  const value = seat.connection ?? USUAL;
  if (!options.some((option) => option.value === value)) options.push({ value, label: labelOf(seat) });

  return [...options, { value: ADD, label: t("addOption") }];
}

/** The select lies unseen over the pill, since a select of its own would be as wide as its longest option. */
function Pill({ text, isMissing, children }: { text?: string; isMissing: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      title={text}
      className={`relative flex h-6.5 min-w-0 items-center gap-1 rounded-control pr-1.5 pl-2 font-semibold outline-user has-focus-visible:outline-2 ${toneClasses[isMissing ? "failed" : "model"]}`}
    >
      <span aria-hidden className="truncate">
        {text}
      </span>
      <ChevronDown aria-hidden className="size-3 shrink-0" strokeWidth={2.75} />
      <div className="absolute inset-0 overflow-hidden opacity-0 **:cursor-pointer">{children}</div>
    </div>
  );
}

interface SeatDialogProps {
  seat: Seat;
  onUse: (name: string) => void;
  onClose: () => void;
}

function SeatDialog({ seat, onUse, onClose }: SeatDialogProps): ReactNode {
  return (
    <ErrorBoundary>
      <Suspense>
        {seat.connection === IN_BROWSER ? (
          <BrowserModelDialog onUse={() => onUse(IN_BROWSER)} onClose={onClose} />
        ) : (
          <ConnectionDialog seat={seat} onUse={onUse} onClose={onClose} />
        )}
      </Suspense>
    </ErrorBoundary>
  );
}

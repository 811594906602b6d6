// How often each trial runs, how many run at once, what they may spend, and the model that is used unless one is named.

import type { ReactNode } from "react";
import { choiceFor, kindOf } from "../../../models/kinds";
import { Dialog } from "../../controls/Dialog";
import { Field } from "../../controls/Field";
import { NumberInput } from "../../controls/NumberInput";
import { useMessages } from "../../i18n/catalogue";
import { ModelPicker } from "../../setup/ModelPicker";
import { useBench } from "../state/bench";
import { change } from "../state/edits";
import { DoneButton } from "./DoneButton";
import { messages } from "./messages";
import { closeDialog } from "./open";
import { OptionalNumber } from "./OptionalNumber";
import { SeatFields } from "./SeatFields";

export function OptionsDialog(): ReactNode {
  const t = useMessages(messages);
  const bench = useBench();
  const { variants, repeats, concurrency, tokenCap, planner } = bench.experiment;
  const isSerial = variants
    .flatMap((seat) => choiceFor(bench.connections, seat) ?? [])
    .some((choice) => kindOf(choice).isSerial);

  return (
    <Dialog title={t("options")} size="small" footer={<DoneButton />} onClose={closeDialog}>
      <Field label={t("repeats")} hint={t("repeatsHint")}>
        <NumberInput
          data-autofocus
          integer
          min={1}
          max={1000}
          value={repeats}
          onChange={(value) => change(bench, { repeats: value })}
        />
      </Field>
      <Field label={t("concurrency")} hint={isSerial && t("serialHint")}>
        <NumberInput
          integer
          min={1}
          max={16}
          disabled={isSerial}
          value={isSerial ? 1 : concurrency}
          onChange={(value) => change(bench, { concurrency: value })}
        />
      </Field>
      <OptionalNumber
        integer
        min={1}
        label={t("tokenCap")}
        hint={t("tokenCapHint")}
        value={tokenCap}
        onChange={(value) => change(bench, { tokenCap: value })}
      />
      <ModelPicker unattended />
      {planner && (
        <SeatFields
          label={t("planner")}
          usual={t("asAgent")}
          seat={planner}
          onChange={(seat) => change(bench, { planner: seat })}
        />
      )}
    </Dialog>
  );
}

// Who answers in one seat: a connection, and another of its models if need be.

import type { ReactNode } from "react";
import type { Seat } from "../../../core/experiment";
import { withFields } from "../../../core/stored-experiment";
import { choiceFor, modelLabel } from "../../../models/kinds";
import { SeatPicker } from "../../connections/SeatPicker";
import { Field } from "../../controls/Field";
import { TextInput } from "../../controls/TextInput";
import { useMessages } from "../../i18n/catalogue";
import { useBench } from "../state/bench";
import { messages } from "./messages";

interface SeatFieldsProps {
  label: string;
  /** What it is called when no connection is chosen, if that is not Setup's. */
  usual?: string;
  seat: Seat | undefined;
  /** A seat with nothing set is given as undefined. */
  onChange: (seat: Seat | undefined) => void;
}

export function SeatFields({ label, usual, seat = {}, onChange }: SeatFieldsProps): ReactNode {
  const t = useMessages(messages);
  const choice = choiceFor(useBench().connections, seat);

  function change(fields: Seat): void {
    const next = withFields(seat, fields);
    onChange(Object.keys(next).length > 0 ? next : undefined);
  }

  return (
    <div className="grid items-start gap-2.5 sm:grid-cols-2">
      <SeatPicker
        label={label}
        usual={usual}
        seat={seat}
        onChange={({ connection, model }) => change({ connection, model })}
      />
      {choice && (choice.kind !== "scripted" || seat.model) && (
        <Field label={t("modelName", { seat: label })}>
          <TextInput
            mono
            placeholder={modelLabel(choice)}
            value={seat.model ?? ""}
            onChange={(model) => change({ model: model.trim() || undefined })}
          />
        </Field>
      )}
    </div>
  );
}

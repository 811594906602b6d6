// A connection's name, with the way to delete one that is saved.

import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { AskDialog } from "../controls/AskDialog";
import { IconButton } from "../controls/Button";
import { Field } from "../controls/Field";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import type { ConnectionForm } from "./connection-draft";
import { messages } from "./messages";
import { LONGEST_NAME, type NameFault } from "./names";

interface NameFieldProps {
  form: ConnectionForm;
  /** The name that it is saved under now. */
  savedName: string | undefined;
  /** The name that saving would give it, which is empty if it may go without one. */
  name: string;
  fault: NameFault | undefined;
  onDelete: (name: string) => void;
}

export function NameField({ form, savedName, name, fault, onDelete }: NameFieldProps): ReactNode {
  const t = useMessages(messages);
  const isRenamed = savedName !== undefined && name !== savedName;

  return (
    <Field
      label={t("name")}
      hint={isRenamed ? t("renameHint", { name: savedName }) : t(name ? "nameHint" : "nameOptional")}
      error={fault && t(fault.kind, { name: fault.name, most: LONGEST_NAME })}
      action={savedName !== undefined && <DeleteButton name={savedName} onDelete={() => onDelete(savedName)} />}
    >
      <TextInput mono autoComplete="off" placeholder={name} value={form.name} onChange={form.rename} />
    </Field>
  );
}

function DeleteButton({ name, onDelete }: { name: string; onDelete: () => void }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const [asks, setAsks] = useState(false);
  const title = t("delete", { name });

  return (
    <>
      <IconButton icon={Trash2} label={title} onClick={() => setAsks(true)} />
      {asks && (
        <AskDialog title={title} action={terms("delete")} onConfirm={onDelete} onClose={() => setAsks(false)}>
          {t("deleteHint")}
        </AskDialog>
      )}
    </>
  );
}

// Asks for one line of text, or only for a yes.

import { useId, useState, type ReactNode } from "react";
import { useTerms } from "../i18n/terms";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Failure } from "./Failure";
import { Field } from "./Field";
import { TextInput } from "./TextInput";

interface AskDialogProps {
  title: string;
  action: string;
  field?: { label: string; initial: string };
  /** If it throws, the dialog stays open and says why. */
  onConfirm: (text: string) => unknown;
  onClose: () => void;
  children?: ReactNode;
}

export function AskDialog({ title, action, field, onConfirm, onClose, children }: AskDialogProps): ReactNode {
  const terms = useTerms();
  const form = useId();
  const [text, setText] = useState(field?.initial ?? "");
  const [error, setError] = useState<unknown>();

  async function confirm(): Promise<void> {
    await onConfirm(text.trim());
    onClose();
  }

  const footer = (
    <>
      <Button onClick={onClose}>{terms("cancel")}</Button>
      <Button variant="primary" type="submit" form={form} disabled={field && !text.trim()}>
        {action}
      </Button>
    </>
  );

  return (
    <Dialog title={title} size="small" footer={footer} onClose={onClose}>
      <form
        id={form}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          confirm().catch(setError);
        }}
      >
        {children && <p className="wrap-anywhere">{children}</p>}
        {field && (
          <Field label={field.label}>
            <TextInput data-autofocus value={text} onChange={setText} />
          </Field>
        )}
        <Failure error={error} />
      </form>
    </Dialog>
  );
}

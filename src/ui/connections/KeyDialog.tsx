// Asks for the key of one connection, before work that would fail without it or after the server has refused.

import { useId, useState, type ReactNode } from "react";
import { isHosted, originOf } from "../../core/connection";
import type { Problem } from "../../core/problem";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { ProblemNotice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { keyOf, savedAs, usePreferences } from "../state/preferences";
import ConnectionDialog from "./ConnectionDialog";
import { KeyField } from "./KeyField";
import { setKey } from "./keys";
import { messages } from "./messages";

interface KeyDialogProps {
  /** The name of a saved connection. Without it, the key is for the one in Setup. */
  connection?: string;
  /** How the server refused. */
  problem?: Problem;
  /** Called in place of `onClose` when the user wants to go on. */
  onDone: () => void;
  onClose: () => void;
}

export function KeyDialog({ connection: name, problem, onDone, onClose }: KeyDialogProps): ReactNode {
  const t = useMessages(messages);
  const form = useId();
  const preferences = usePreferences();
  const [isEditing, setEditing] = useState(false);
  const connection = name === undefined ? preferences.connection : savedAs(preferences, name);

  // What is refused may be the address, or a key inside it. A connection that is gone has to be set up again.
  if (isEditing || !connection) {
    const seat = name === undefined ? undefined : { connection: name };
    const comeBack = (used: string): void => (used === name ? setEditing(false) : onClose());

    return <ConnectionDialog seat={seat} onUse={seat && comeBack} onClose={onClose} />;
  }

  const hasKey = keyOf({ ...preferences, connection }) !== "";
  const goOnWithout = (): void => {
    setKey(connection, "");
    onDone();
  };

  const footer = (
    <>
      {!hasKey && !isHosted(connection) && <Button onClick={goOnWithout}>{t("withoutKey")}</Button>}
      <Button variant="primary" type="submit" form={form} disabled={!hasKey}>
        {t("goOn")}
      </Button>
    </>
  );

  return (
    <Dialog title={t("keyTitle")} size="small" footer={footer} onClose={onClose}>
      <form
        id={form}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onDone();
        }}
      >
        {problem && <ProblemNotice problem={problem} />}
        <p className="wrap-anywhere">
          {t("keyWanted", { model: name ?? connection.model, origin: originOf(connection.baseUrl) ?? "" })}{" "}
          {!problem && !preferences.remembersKeys && t("keyForgotten")}{" "}
          <button type="button" className="link" onClick={() => setEditing(true)}>
            {t("editConnection")}
          </button>
        </p>
        <KeyField takesFocus connection={connection} />
      </form>
    </Dialog>
  );
}

// The key of a connection's origin, and whether keys are stored. Both take effect as they are changed.

import type { ReactNode } from "react";
import { originOf, type Connection } from "../../core/connection";
import { Checkbox } from "../controls/Checkbox";
import { Field } from "../controls/Field";
import { TextInput } from "../controls/TextInput";
import { useMessages } from "../i18n/catalogue";
import { keyOf, prefer, usePreferences } from "../state/preferences";
import { hasLogin, setKey } from "./keys";
import { messages } from "./messages";

export function KeyField({ connection, takesFocus }: { connection: Connection; takesFocus?: true }): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const origin = originOf(connection.baseUrl);

  return (
    <div className="flex flex-col gap-1">
      <Field label={t("key")} hint={origin && (hasLogin(connection) ? t("loginHint") : t("keyHint", { origin }))}>
        <TextInput
          mono
          type="password"
          autoComplete="off"
          data-autofocus={takesFocus}
          disabled={!origin}
          value={keyOf({ ...preferences, connection })}
          onChange={(text) => setKey(connection, text)}
        />
      </Field>
      <Checkbox checked={preferences.remembersKeys} onChange={(on) => prefer({ remembersKeys: on })}>
        {t("remember")}
      </Checkbox>
    </div>
  );
}

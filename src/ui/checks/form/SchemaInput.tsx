// The answer's schema. It is held to the rules of a scenario file, since a misspelt keyword would pass every answer.

import type { ReactNode } from "react";
import type { JsonObject } from "../../../core/json";
import { nearest } from "../../../core/nearest";
import { checkMistakes } from "../../../formats/check-mistakes";
import { useMessages } from "../../i18n/catalogue";
import { useCauseText } from "../../i18n/problem-text";
import { JsonInput } from "./JsonInput";
import { messages } from "./messages";
import type { JsonDraft } from "./rows";

const EXAMPLE = '{ "type": "object", "required": ["intent"] }';

interface SchemaInputProps {
  label: string;
  json: JsonDraft;
  onChange: (json: JsonDraft) => void;
}

export function SchemaInput(props: SchemaInputProps): ReactNode {
  const t = useMessages(messages);
  const causeText = useCauseText();

  function check(schema: JsonObject): string | undefined {
    const [mistake] = checkMistakes({ output: { schema } });
    if (!mistake) return undefined;
    if ("reason" in mistake)
      return t("badSchema", { field: mistake.path.slice(1).join("."), reason: causeText(mistake.reason) });

    const { name, valid } = mistake;
    const guess = nearest(name, valid);
    return guess ? t("misspeltName", { name, guess }) : t("unknownName", { name });
  }

  return <JsonInput needsObject example={EXAMPLE} check={check} {...props} />;
}

// What the page calls the model in a seat.

import type { Seat } from "../../core/experiment";
import { choiceFor } from "../../models/kinds";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { connectionsOf, usePreferences } from "../state/preferences";
import { messages } from "./messages";

/** Gives a function from a seat to the name of its model, such as "qwen3", "Scripted" or "local (missing)". */
export function useSeatLabel(): (seat: Seat) => string {
  const t = useMessages(messages);
  const terms = useTerms();
  const connections = connectionsOf(usePreferences());

  return (seat) => {
    const choice = choiceFor(connections, seat);
    if (!choice) return t("missing", { name: seat.connection ?? "" });
    if (choice.kind === "live") return seat.model ?? choice.connection.model;

    return (choice.kind === "browser" && (seat.model ?? choice.model.name)) || terms(choice.kind);
  };
}

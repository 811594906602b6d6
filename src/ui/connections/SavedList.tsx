// The connections that the dialog can show, and the way to add one.

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { savedAs, usePreferences } from "../state/preferences";
import { formOf, hasOwnConnection, idOf, useConnectionDrafts, type Subject } from "./connection-draft";
import { messages } from "./messages";
import { nameInSetup, savedNames } from "./saved";

interface SavedListProps {
  open: Subject;
  /** Whether to list Setup's connection even if it has no name. */
  hasUnnamed: boolean;
  onOpen: (subject: Subject) => void;
}

export function SavedList({ open, hasUnnamed, onOpen }: SavedListProps): ReactNode {
  const t = useMessages(messages);
  const preferences = usePreferences();
  const drafts = useConnectionDrafts();
  const inSetup = nameInSetup(preferences);

  const subjects = savedNames(preferences).map((name): Subject => ({ kind: "named", name }));
  const listsUnnamed = hasUnnamed && inSetup === undefined && hasOwnConnection(preferences, drafts);

  // Someone who connects their first model has nothing to choose from.
  if (subjects.length === 0 && !(listsUnnamed && preferences.connection.model)) return null;
  if (listsUnnamed) subjects.unshift({ kind: "setup" });

  function entry(subject: Subject): ReactNode {
    const { model } = savedAs(preferences, subject.name) ?? preferences.connection;
    const facts = [
      model !== subject.name && model,
      preferences.model === "live" && subject.name === inSetup && t("inSetup"),
      formOf(subject, preferences, drafts).isChanged && t("hasEdits"),
    ];

    return (
      <Button
        key={idOf(subject)}
        className="max-w-full"
        aria-pressed={idOf(subject) === idOf(open)}
        onClick={() => onOpen(subject)}
      >
        <span className="truncate font-semibold">{subject.name ?? t("unnamed")}</span>{" "}
        <span className="truncate text-xs font-normal text-muted empty:hidden">
          {facts.filter(Boolean).join(" · ")}
        </span>
      </Button>
    );
  }

  return (
    <div role="group" aria-label={t("saved")} className="-mx-4 flex flex-wrap gap-1.5 border-b px-4 pb-4">
      {subjects.map(entry)}
      <Button variant="ghost" icon={Plus} aria-pressed={open.kind === "new"} onClick={() => onOpen({ kind: "new" })}>
        {t("add")}
      </Button>
    </div>
  );
}

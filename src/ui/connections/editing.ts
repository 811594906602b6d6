// What the Connection dialog has open, and what saving, using or deleting that does.

import { useState } from "react";
import { originOf } from "../../core/connection";
import type { Seat } from "../../core/experiment";
import { prefer, savedAs, usePreferences, type Preferences } from "../state/preferences";
import {
  formOf,
  hasOwnConnection,
  readExtraBody,
  useConnectionDrafts,
  type ConnectionForm,
  type Subject,
} from "./connection-draft";
import { nameFault, nameFor, type NameFault } from "./names";
import {
  chooseConnection,
  deleteConnection,
  nameInSetup,
  saveConnection,
  savedNames,
  saveSetupConnection,
} from "./saved";

export interface Editing {
  subject: Subject;
  form: ConnectionForm;
  /** The name that it is saved under now. */
  savedName: string | undefined;
  /** The name that saving would give it. Only Setup's own connection may go without one. */
  name: string;
  fault: NameFault | undefined;
  /** It says enough for a request to be made. */
  isComplete: boolean;
  open(subject: Subject): void;
  save(): void;
  putInSetup(): void;
  remove(name: string): void;
}

/** Without a seat, it begins with the connection in Setup. */
export function useEditing(seat: Seat | undefined): Editing {
  const preferences = usePreferences();
  const [subject, open] = useState(() => firstSubject(preferences, seat));
  const form = formOf(subject, preferences, useConnectionDrafts());
  const { connection } = form;

  const savedName = savedAs(preferences, subject.name) && subject.name;
  const others = savedNames(preferences).filter((each) => each !== savedName);
  const suggested = subject.kind === "setup" ? "" : (subject.name ?? nameFor(connection.model, others));
  const name = form.name || suggested;

  function save(): void {
    if (subject.kind === "setup") saveSetupConnection(name, connection);
    else saveConnection(name, connection, savedName);

    form.discard();
    open({ kind: "named", name });
  }

  function putInSetup(): void {
    if (name) {
      save();
      chooseConnection(name);
    } else {
      prefer({ model: "live", connection, connectionName: undefined });
      form.discard();
    }
  }

  function remove(deleted: string): void {
    deleteConnection(deleted);
    form.discard();
    open(firstSubject(usePreferences.getState(), seat && {}));
  }

  return {
    subject,
    form,
    savedName,
    name,
    fault: name ? nameFault(name, others) : undefined,
    isComplete: Boolean(connection.model && originOf(connection.baseUrl)) && readExtraBody(form.extraText).ok,
    open,
    save,
    putInSetup,
    remove,
  };
}

function firstSubject(preferences: Preferences, seat: Seat | undefined): Subject {
  const name = seat ? seat.connection : nameInSetup(preferences);
  if (name !== undefined) return { kind: "named", name, model: seat?.model };

  const isFirst = savedNames(preferences).length === 0;
  const hasOwn = hasOwnConnection(preferences, useConnectionDrafts.getState());

  return { kind: !seat && (isFirst || hasOwn) ? "setup" : "new" };
}

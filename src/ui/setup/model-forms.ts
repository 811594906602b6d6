// How the page offers each kind of model. The compiler asks for an entry here when a kind is added.

import type { KindName } from "../../models/kinds";
import { usePreferences, type Preferences } from "../state/preferences";
import { showSetupDialog } from "./dialogs";

interface ModelForm {
  /** Someone has to sit through its runs, so an experiment cannot use it. */
  isAttended?: boolean;
  /** For a kind that has to be set up before it can answer. */
  setup?: {
    open(): void;
    /** The name of the model that is set up, which is empty until one is. */
    modelName(preferences: Preferences): string;
  };
}

export const MODEL_FORMS: Record<KindName, ModelForm> = {
  scripted: {},
  human: { isAttended: true },
  browser: {
    setup: { open: () => showSetupDialog("browserModel"), modelName: ({ browserModel }) => browserModel.name },
  },
  live: { setup: { open: () => showSetupDialog("connection"), modelName: ({ connection }) => connection.model } },
};

export function isReady(kind: KindName, preferences = usePreferences.getState()): boolean {
  return MODEL_FORMS[kind].setup?.modelName(preferences) !== "";
}

/** The kinds that really read a prompt, and that can answer now. */
export function realKinds(preferences: Preferences): KindName[] {
  return (Object.keys(MODEL_FORMS) as KindName[]).filter((kind) => MODEL_FORMS[kind].setup?.modelName(preferences));
}

/** The script stands in for the user where nobody sits through a run. */
export function unattendedKind(kind: KindName): KindName {
  return MODEL_FORMS[kind].isAttended ? "scripted" : kind;
}

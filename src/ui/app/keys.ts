// Page-wide shortcuts. They give way to typing, to input methods and to any widget that has a use for the key.

import { useEffect, useEffectEvent } from "react";
import { create } from "zustand";

interface Shortcut {
  /** As `KeyboardEvent.key` spells them, but "Space" for the bar. "Mod+f" is ⌘F or Ctrl+F. */
  keys: string[];
  label: string;
}

export const useShortcuts = create<Shortcut[]>(() => []);

const typing = "textarea, select, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])";
const pressable = "button, summary, input, [role=button], [role=checkbox], [role=option], [role=treeitem]";
const steerable =
  "[type=radio], [type=range], [role=tablist], [role=slider], [role=separator], [role=tree], [role=listbox], [role=menu]";
/** It opens a link to another screen in a new tab, and is no way to leave a half-written form. */
const takesModEnter = "a:not([aria-current]), form";

/** Binds keys while the component shows, and lists them under `?`. */
export function useKey(keys: string | string[], label: string, action: () => void, { enabled = true } = {}): void {
  const act = useEffectEvent(action);
  const spelled = [keys].flat().join(" ");

  useEffect(() => {
    if (!enabled) return;
    const shortcut = { keys: spelled.split(" "), label };

    function listen(event: KeyboardEvent): void {
      if (!shortcut.keys.includes(nameOf(event)) || isTaken(event)) return;

      event.preventDefault();
      act();
    }

    addEventListener("keydown", listen);
    useShortcuts.setState((all) => [...all, shortcut], true);

    return () => {
      removeEventListener("keydown", listen);
      useShortcuts.setState((all) => all.filter((other) => other !== shortcut), true);
    };
  }, [spelled, label, enabled]);
}

/** What "Mod" is called on this keyboard. */
export function modifierName(): string {
  return navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";
}

/** Safari ends a composition before its Enter arrives, and marks that key only by the code 229. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === 229;
}

function nameOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  return `${ctrlKey || metaKey ? "Mod+" : ""}${altKey ? "Alt+" : ""}${key === " " ? "Space" : key}`;
}

function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isComposing(event) || document.querySelector("dialog:modal")) return true;

  const { target, key } = event;
  if (!(target instanceof Element)) return false;
  if (event.ctrlKey || event.metaKey)
    return key === "Enter" && (event.repeat || target.closest(takesModEnter) !== null);
  if (target.closest(typing)) return true;

  if (key === " ") return target.matches(pressable);
  if (key === "Enter") return target.matches(`a, ${pressable}`);

  return /^(Arrow|Page|Home|End)/.test(key) && target.closest(steerable) !== null;
}

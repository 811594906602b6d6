// Typed messages. Each folder keeps its own messages.ts, so a lazy screen carries its own strings.

import { createElement, Fragment, useMemo, type ReactNode } from "react";
import { fill, type ParamsOf, type ProblemParams } from "../../core/problem";
import { formatsFor } from "./formats";
import { useLanguage, type Language } from "./language";

/** A plural is chosen by its `count` parameter. */
type Message = string | { one: string; other: string };
type Table = Record<string, Message>;

interface Messages<English extends Table> {
  en: English;
  zh: Record<keyof English, string>;
}

type Params<Entry> = ParamsOf<Entry extends { other: infer Text extends string } ? `{count}${Text}` : Entry>;

export interface Translate<English extends Table> {
  <Key extends keyof English>(key: Key, ...params: Params<English[Key]>): string;
  /** For a name from a run, which may be one that this version has no words for. That is shown as it is. */
  named(name: string): string;
  /** For a sentence with elements in it, such as a link: each language puts them where its grammar wants them. */
  rich<Key extends keyof English>(key: Key, parts: Record<keyof Params<English[Key]>[0], ReactNode>): ReactNode;
}

export function defineMessages<const English extends Table>(messages: {
  en: English;
  zh: NoInfer<Record<keyof English, string>>;
}): Messages<English> {
  return messages;
}

export function translator<English extends Table>(messages: Messages<English>, language: Language): Translate<English> {
  function template(key: keyof English, count: unknown): string {
    const message = messages[language][key] as Message;
    if (typeof message === "string") return message;

    return count === 1 ? message.one : message.other;
  }

  function text(key: keyof English, params: ProblemParams = {}): string {
    const { count } = params;
    const shown = typeof count === "number" ? { ...params, count: formatsFor(language).number(count) } : params;

    return fill(template(key, count), shown);
  }

  function rich(key: keyof English, parts: Record<string, ReactNode>): ReactNode {
    // Splitting on a capture leaves the names at the odd positions.
    const pieces = template(key, parts.count).split(/\{(\w+)\}/);
    return createElement(Fragment, null, ...pieces.map((piece, index) => (index % 2 ? parts[piece] : piece)));
  }

  const named = (name: string): string => (Object.hasOwn(messages.en, name) ? text(name) : name);

  return Object.assign(text, { named, rich }) as Translate<English>;
}

export function useMessages<English extends Table>(messages: Messages<English>): Translate<English> {
  const language = useLanguage();
  return useMemo(() => translator(messages, language), [messages, language]);
}

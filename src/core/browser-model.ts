// A model that runs in the browser: how it is set up, and what is known of its file.

import type { Sampling } from "./connection";

/** What llama.cpp finds out by loading a model. */
export interface ModelFacts {
  /** The longest context that it was trained for, in tokens. */
  trainedWindow: number;
  /** Whether its chat template has a place for tools. */
  takesTools: boolean;
}

/** A model is loaded again when any of these changes. */
export interface LoadSettings {
  /** Of a model that is stored in this browser. It is empty until one is chosen. */
  name: string;
  /** How many tokens a request and its reply may have together. Memory is set aside for all of them. */
  window: number;
  /** Half of the cores, unless it is given. */
  threads?: number;
  mayUseGpu: boolean;
}

export interface BrowserModel extends LoadSettings, Sampling, Partial<ModelFacts> {
  maxTokens: number;
}

/** At temperature 0, an answer that changes was changed by the prompt and not by chance. */
export const DEFAULT_BROWSER_MODEL: BrowserModel = {
  name: "",
  window: 8192,
  mayUseGpu: true,
  temperature: 0,
  maxTokens: 1024,
};

/** Requests are fitted by an estimate, and a small model's vocabulary cuts text finer than that. */
const TRUSTED_SHARE = 0.8;

export function windowOf({ window, trainedWindow = Infinity }: BrowserModel): number {
  return Math.min(window, trainedWindow);
}

/** The largest context budget that leaves the model room to reply. */
export function budgetFor(model: BrowserModel): number {
  const window = windowOf(model);
  return Math.floor((window - Math.min(model.maxTokens, window / 2)) * TRUSTED_SHARE);
}

export const GGUF_MAGIC = "GGUF";

export async function startsAsGguf(file: Blob): Promise<boolean> {
  return (await file.slice(0, GGUF_MAGIC.length).text()) === GGUF_MAGIC;
}

// Reads and writes files and links, off the page's thread. Loaded only when one is first opened or shared.

import type { Experiment } from "../core/experiment";
import type { FileContent } from "../core/files";
import { pretty } from "../core/json";
import type { Packages } from "../core/packages";
import type { Problem } from "../core/problem";
import { readCases, readPastedCases, type CaseTable } from "../formats/cases/read";
import { kindOf } from "../formats/detect";
import { writeDocument } from "../formats/document";
import { readExperiment, resultsCsv, type ExperimentFile } from "../formats/experiment";
import { exportRun, EXPORTS, omittedFrom, type ExportName } from "../formats/exports/list";
import { readLesson } from "../formats/lesson";
import { packLink, unpackLink } from "../formats/link";
import { isPackagesFile } from "../formats/packages-file";
import { rewriteDocument } from "../formats/rewrite/document";
import { readRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { findSecrets, redact, redactRun } from "../formats/secrets";
import { checkSize, textFrom } from "../formats/text";
import { readWrittenScenario, writeForSharing, type WrittenScenario } from "../formats/written-scenario";
import { BUNDLED_NAMES } from "../scenarios/list";
import { RunView } from "../views/run-view";
import type { Folders } from "../workspace/packages/disk";
import { importProject } from "../workspace/packages/imported";
import { patchBetween } from "../workspace/patch-file";
import { createTree } from "../workspace/tree";
import { readZip, zipOf } from "../workspace/zip";
import { addRun, anySessionOf } from "./open-run";
import { openPackages, openProject, type OpenedProject } from "./projects";
import { offerFiles, offerTranscript, type RunChoices } from "./run-choices";

export type Opened = Contents & {
  /** For the user to read before going on. */
  notice?: Problem;
  /** What a link's address held beside its data, such as the cursor. */
  params?: Record<string, string>;
};

type Contents =
  | { kind: "run"; id: string; at?: number }
  | ({ kind: "scenario" } & WrittenScenario)
  | { kind: "lesson"; link: string }
  | { kind: "experiment"; experiment: ExperimentFile }
  | OpenedProject
  | { kind: "packages" }
  | RunChoices;

export interface Shared {
  text: string;
  /** Made from the title once its secrets are hidden. */
  fileName: string;
  secrets: string[];
  /** What the form cannot hold. */
  omissions: Problem[];
  /** Those that the text names, and does not hold. */
  packages?: Packages;
}

type Files = Record<string, FileContent>;

export function openText(text: string): Opened {
  const [, query] = /^\s*<?https?:[^\s#]*#[^\s?]*\?([^\s>]*)>?\s*$/.exec(text.slice(0, 100_000)) ?? [];
  const { data, ...params } = Object.fromEntries(new URLSearchParams(query));
  if (data) return { ...openLink(data), params };

  switch (kindOf(text)) {
    case "run": {
      const { events, title, cursor } = readRunFile(text);
      return { kind: "run", id: addRun(events, { title }), at: cursor };
    }
    case "lesson":
      // Its page reads it from the link. A file that would not open there is refused here, before the user leaves.
      readLesson(text, BUNDLED_NAMES);
      return { kind: "lesson", link: packLink(text) };
    case "experiment":
      return { kind: "experiment", experiment: readExperiment(text, BUNDLED_NAMES) };
    case "scenario":
      return { kind: "scenario", ...readWrittenScenario(text) };
    case "transcript":
      return offerTranscript(text);
  }
}

export async function openFile(file: File): Promise<Opened> {
  checkSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 0x09;
  if (isZip) return openProject({ ...(await readZip(bytes)), name: file.name.replace(/\.zip$/i, "") });

  const { text, notice } = await textFrom(bytes);
  return isPackagesFile(text) ? openPackages(text) : { ...openText(text), notice };
}

export async function openFolder(files: { path: string; file: Blob }[], folders?: Folders): Promise<Opened> {
  const listing = files.map(({ path, file }) => ({
    path,
    size: file.size,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return openProject(await importProject(listing, folders));
}

/** Files that came together, but not as a folder. A scenario or a run may come with the file of its packages. */
export async function openSeveral(files: File[]): Promise<Opened> {
  const [other, ...more] = files.filter(({ name }) => !name.endsWith(".packages.json"));
  if (other && more.length === 0) {
    for (const file of files) if (file !== other) await openFile(file);
    return openFile(other);
  }

  return (await offerFiles(files)) ?? openFolder(files.map((file) => ({ path: file.name, file })));
}

/** `wanted` are the names of the variables that the prompts use. */
export async function readTable(table: File | string, wanted?: string[]): Promise<CaseTable> {
  if (typeof table === "string") return readPastedCases(table, { wanted });

  checkSize(table.size);
  return readCases(new Uint8Array(await table.arrayBuffer()), { name: table.name, wanted });
}

export function openLink(payload: string): Opened {
  return openText(unpackLink(payload));
}

export async function shareRun(id: string, name: ExportName, hides: boolean, cursor?: number): Promise<Shared> {
  const { events, info } = (await anySessionOf(id)).run;
  const secrets = findSecrets([info.title, events]);
  const hidden = hides ? secrets : [];
  const view = new RunView(hidden.length > 0 ? redactRun(events, hidden) : events);

  const title = redact(info.title, hidden);
  const fileName = stemOf(title) + EXPORTS[name].ending;

  const packages = name === "run" || name === "scenario" ? view.scenarioAt(view.last).packages : undefined;

  return {
    text: exportRun(name, view, title, cursor),
    fileName,
    secrets,
    omissions: omittedFrom(name, view),
    packages,
  };
}

export function shareScenario(written: WrittenScenario, hides: boolean): Shared {
  const { text, title, secrets } = writeForSharing(written, hides);
  return { text, fileName: `${stemOf(title)}.yaml`, secrets, omissions: [], packages: written.scenario.packages };
}

function stemOf(title = ""): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "loopglass"
  );
}

export { checkLink, openLessonLink } from "./lessons";
export { exportPackages } from "./projects";
export { openConversation, openEveryConversation } from "./run-choices";
export { decodeFile } from "../workspace/decode";
export const exportZip = (files: Files): Uint8Array => zipOf(createTree(files));
export const exportPatch = (before: Files, after: Files): string => patchBetween(createTree(before), createTree(after));
export const checkAsFile = (experiment: Experiment): void => void readExperiment(pretty(experiment), BUNDLED_NAMES);

export { packLink, readScenario, readWrittenScenario, resultsCsv, rewriteDocument, writeDocument };

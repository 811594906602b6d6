// The models that are stored in this browser. Each has a folder in the origin's private file system, which holds its
// weights and a record of them.

import type { ModelFacts } from "../core/browser-model";
import { ProblemError } from "../core/problem";
import { withLock } from "../web/lock";
import type { OpenFile } from "./open-file";
import { problem } from "./problems";

export interface ModelRecord {
  name: string;
  /** The address that it is downloaded from, or else what tells its file from others of the same name. */
  source: string;
  isDownload: boolean;
  /** Of the whole file, once that is known. */
  size?: number;
  isWhole: boolean;
  /** Known once it has been loaded, which also shows that the file is sound. */
  facts?: ModelFacts;
}

export interface StoredModel extends ModelRecord {
  /** How much of it there is. */
  bytes: number;
}

const RECORD = "record.json";
const WEIGHTS = "weights.gguf";

export async function listModels(): Promise<StoredModel[]> {
  const models: StoredModel[] = [];
  for await (const folder of (await home()).values())
    if (folder.kind === "directory") models.push(...(await modelIn(folder)));

  return models.sort((a, b) => a.name.localeCompare(b.name));
}

export async function findModel(name: string): Promise<StoredModel | undefined> {
  return (await listModels()).find((model) => model.name === name);
}

export async function weightsOf(name: string): Promise<File> {
  return fileIn(await (await home()).getDirectoryHandle(folderName(name)), WEIGHTS);
}

export async function openWeights(name: string): Promise<OpenFile> {
  const handle = await handleFor(name, WEIGHTS);
  return (handle as unknown as { createSyncAccessHandle(): Promise<OpenFile> }).createSyncAccessHandle();
}

export async function saveRecord(record: ModelRecord): Promise<void> {
  const stream = await (await handleFor(record.name, RECORD)).createWritable();
  await stream.write(JSON.stringify(record));
  await stream.close();
}

export async function removeModel(name: string): Promise<void> {
  await (await home()).removeEntry(folderName(name), { recursive: true });
}

/** One tab at a time changes a model's files. */
export function whileLocked<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  return withLock(`model:${name}`, problem("model_file_busy", { name }), work);
}

/** A folder that another tab is just making or deleting holds no model. */
async function modelIn(folder: FileSystemDirectoryHandle): Promise<StoredModel[]> {
  try {
    const record = JSON.parse(await (await fileIn(folder, RECORD)).text()) as ModelRecord;
    return [{ ...record, bytes: (await fileIn(folder, WEIGHTS)).size }];
  } catch {
    return [];
  }
}

async function fileIn(folder: FileSystemDirectoryHandle, file: string): Promise<File> {
  return (await folder.getFileHandle(file)).getFile();
}

async function handleFor(name: string, file: string): Promise<FileSystemFileHandle> {
  const folder = await (await home()).getDirectoryHandle(folderName(name), { create: true });
  return folder.getFileHandle(file, { create: true });
}

/** A name may hold a slash, or be "..". */
function folderName(name: string): string {
  return `model-${encodeURIComponent(name)}`;
}

async function home(): Promise<FileSystemDirectoryHandle> {
  try {
    const root = await navigator.storage.getDirectory();
    return await root.getDirectoryHandle("loopglass-models", { create: true });
  } catch {
    throw new ProblemError(problem("model_storage_blocked"));
  }
}

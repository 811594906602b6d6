// Brings a model into the store, from an address or from the user's disk.

import { GGUF_MAGIC } from "../core/browser-model";
import { ProblemError, problemOf } from "../core/problem";
import { download } from "./download";
import { append, holds, type OpenFile } from "./open-file";
import { checkSize, megabytes, originOfAddress, originOfFile, type Origin } from "./origins";
import { Pace } from "./pace";
import { problem } from "./problems";
import { listModels, openWeights, removeModel, saveRecord, whileLocked, type ModelRecord } from "./store";
import { checkSupport } from "./support";

export interface Transfer {
  name: string;
  source: string;
  bytes: number;
  size?: number;
  bytesPerSecond?: number;
}

/** What a way of filling a model's file is given. */
interface Filling {
  record: ModelRecord;
  file: OpenFile;
  signal: AbortSignal;
  /** Makes sure of the room for a file of this size, and records it. */
  reserve(size: number | undefined): Promise<void>;
}

const MAGIC = new TextEncoder().encode(GGUF_MAGIC);

const underWay = new Map<string, Filling & { pace: Pace; cancel(): void }>();

export function transfers(): Transfer[] {
  return [...underWay.values()].map(({ record: { name, source, size }, file, pace }) => {
    const bytes = file.getSize();
    return { name, source, size, bytes, bytesPerSecond: pace.at(bytes, performance.now()) };
  });
}

export function cancelTransfer(name: string): void {
  underWay.get(name)?.cancel();
}

/** Resolves to the model's name, or to nothing if it was cancelled. A model that is already whole is left as it is. */
export async function storeModel(from: File | string): Promise<string | undefined> {
  checkSupport();

  const isDownload = typeof from === "string";
  const record = await recordFor(isDownload ? originOfAddress(from) : await originOfFile(from), isDownload);
  if (record.isWhole) return record.name;

  const fill = (filling: Filling): Promise<void> => (isDownload ? fromAddress(filling) : fromDisk(from, filling));
  return (await whileLocked(record.name, () => transfer(record, fill))) ? record.name : undefined;
}

/** Results are filed by a model's name, so two different files never share one. */
async function recordFor({ name: wanted, source }: Origin, isDownload: boolean): Promise<ModelRecord> {
  const stored = await listModels();
  const same = stored.find((model) => model.source === source);
  if (same) return { name: same.name, size: same.size, isWhole: same.isWhole, source, isDownload };

  let name = wanted;
  for (let count = 2; stored.some((model) => model.name === name); count += 1) name = `${wanted} (${count})`;
  return { name, source, isDownload, isWhole: false };
}

/** Resolves to false if it was cancelled. */
async function transfer(record: ModelRecord, fill: (filling: Filling) => Promise<void>): Promise<boolean> {
  const file = await openWeights(record.name);
  const cancelling = new AbortController();
  const filling: Filling = { record, file, signal: cancelling.signal, reserve: (size) => reserve(size, record, file) };
  underWay.set(record.name, { ...filling, pace: new Pace(), cancel: () => cancelling.abort() });

  try {
    await fill(filling);
    await saveRecord({ ...record, size: file.getSize(), isWhole: true });
    record.isWhole = true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (isFull) throw noRoom(record.name, (record.size ?? 0) - file.getSize());
    if (!cancelling.signal.aborted) throw new ProblemError(problemOf(error));
  } finally {
    const canResume = record.isDownload && file.getSize() > 0;
    underWay.delete(record.name);
    file.close();
    if (!record.isWhole && !canResume) await removeModel(record.name);
  }

  return record.isWhole;
}

async function reserve(size: number | undefined, record: ModelRecord, file: OpenFile): Promise<void> {
  const { quota = Infinity, usage = 0 } = await navigator.storage.estimate();
  const lacking = (size ?? 0) - file.getSize() - (quota - usage);

  checkSize(record.name, size ?? 0);
  if (lacking > 0) throw noRoom(record.name, lacking);

  record.size = size;
  await saveRecord(record);
}

async function fromDisk(original: File, { file, signal, reserve }: Filling): Promise<void> {
  file.truncate(0);
  await reserve(original.size);

  for await (const chunk of original.stream()) {
    signal.throwIfAborted();
    append(file, chunk);
  }
}

async function fromAddress({ record, file, signal, reserve }: Filling): Promise<void> {
  const url = new URL(record.source);

  function checkStart(): void {
    if (holds(file, MAGIC, 0)) return;

    file.truncate(0);
    throw new ProblemError(problem("model_address_foreign", { origin: url.origin }));
  }

  function onProgress(): void {
    if (file.getSize() >= MAGIC.length) checkStart();
    checkSize(record.name, file.getSize());
  }

  await download({ url, file, signal, size: () => record.size, onSize: reserve, onProgress });
  checkStart();
}

function noRoom(name: string, lacking: number): ProblemError {
  return new ProblemError(problem("model_storage_full", { name, megabytes: Math.max(1, megabytes(lacking)) }));
}

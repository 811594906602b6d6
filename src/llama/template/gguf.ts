// Reads the metadata at the start of a GGUF file, which needs neither llama.cpp nor the model in memory.

export type Metadata = Map<string, unknown>;

/** The magic, the version and the number of tensors. */
const PREAMBLE_BYTES = 16;
/** A large vocabulary takes about 10 MB. */
const FIRST_READ_BYTES = 2 ** 24;
const MOST_BYTES = 2 ** 27;

const STRING = 8;
const ARRAY = 9;

/** By GGUF's number for the type: its size, and how to read it. */
const SCALARS: Record<number, [bytes: number, read: (view: DataView, at: number) => number | boolean]> = {
  0: [1, (view, at) => view.getUint8(at)],
  1: [1, (view, at) => view.getInt8(at)],
  2: [2, (view, at) => view.getUint16(at, true)],
  3: [2, (view, at) => view.getInt16(at, true)],
  4: [4, (view, at) => view.getUint32(at, true)],
  5: [4, (view, at) => view.getInt32(at, true)],
  6: [4, (view, at) => view.getFloat32(at, true)],
  7: [1, (view, at) => view.getUint8(at) !== 0],
  10: [8, (view, at) => Number(view.getBigUint64(at, true))],
  11: [8, (view, at) => Number(view.getBigInt64(at, true))],
  12: [8, (view, at) => view.getFloat64(at, true)],
};
const [UINT32, UINT64] = [4, 10];

/** The file does not say how long its metadata is, so more is read until it fits. Nothing if it is damaged. */
export async function readMetadata(file: Blob): Promise<Metadata | undefined> {
  for (let size = FIRST_READ_BYTES; ; size *= 2) {
    const bytes = await file.slice(0, size).arrayBuffer();
    try {
      return metadataIn(bytes);
    } catch {
      if (size >= Math.min(file.size, MOST_BYTES)) return undefined;
    }
  }
}

/** Throws where the bytes run out. */
function metadataIn(bytes: ArrayBuffer): Metadata {
  const view = new DataView(bytes);
  const decoder = new TextDecoder();
  let position = PREAMBLE_BYTES;

  const skip = (length: number): number => (position += length) - length;
  const number = (type: number): number => value(type) as number;

  function list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = number(UINT64); left > 0; left -= 1) items.push(item());

    return items;
  }

  function value(type: number): unknown {
    if (type === ARRAY) {
      const itemType = number(UINT32);
      return list(() => value(itemType));
    }
    if (type === STRING) {
      const length = number(UINT64);
      return decoder.decode(new Uint8Array(bytes, skip(length), length));
    }

    const scalar = SCALARS[type];
    if (!scalar) throw new RangeError(`GGUF has no type ${type}.`);

    const [size, read] = scalar;
    return read(view, skip(size));
  }

  return new Map(list(() => [value(STRING) as string, value(number(UINT32))]));
}

// Writes a GGUF file, version 3, with 32-bit weights.

const ALIGNMENT = 32;
const TYPES = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const uint32 = (value) => bytesOf(new Uint32Array([value]));
const uint64 = (value) => bytesOf(new BigUint64Array([BigInt(value)]));
const aligned = (size) => Math.ceil(size / ALIGNMENT) * ALIGNMENT;
const padded = (bytes) => Buffer.concat([bytes], aligned(bytes.length));

const WRITERS = {
  uint32,
  int32: (value) => bytesOf(new Int32Array([value])),
  float32: (value) => bytesOf(new Float32Array([value])),
  bool: (value) => Buffer.from([Number(value)]),
  string: (value) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]),
};

function field([key, [type, value]]) {
  const body = Array.isArray(value)
    ? [uint32(TYPES.array), uint32(TYPES[type]), uint64(value.length), ...value.map(WRITERS[type])]
    : [uint32(TYPES[type]), WRITERS[type](value)];

  return [WRITERS.string(key), ...body];
}

/** `metadata` holds a type and a value, or a list of values, by key. A tensor has a `shape` and its `weights`. */
export function writeGguf(metadata, tensors) {
  const fields = Object.entries(metadata);
  const listed = Object.entries(tensors);
  const data = listed.map(([, { weights }]) => padded(bytesOf(weights)));

  const places = listed.flatMap(([name, { shape }], index) => {
    const offset = data.slice(0, index).reduce((sum, { length }) => sum + length, 0);
    return [WRITERS.string(name), uint32(shape.length), ...shape.map(uint64), uint32(0), uint64(offset)];
  });
  const head = [Buffer.from("GGUF"), uint32(3), uint64(listed.length), uint64(fields.length)];

  return Buffer.concat([padded(Buffer.concat([...head, ...fields.flatMap(field), ...places])), ...data]);
}

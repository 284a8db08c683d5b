/**
 * Turns JSON data and typed arrays into bytes and back.
 *
 * Layout: the length of the JSON as 4 bytes, the JSON, then the raw buffers that it points into.
 */

const ARRAY_TYPES = {
  Uint8ClampedArray,
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};
type ArrayName = keyof typeof ARRAY_TYPES;
const ARRAY_NAMES = Object.keys(ARRAY_TYPES) as ArrayName[];

/** Stands in for a value that JSON cannot hold. */
type StandIn = { $array: ArrayName; start: number; end: number } | { $number: string };

const LENGTH_BYTES = 4;

/** @throws {Error} on a value, such as a Map, that would not come back the same. */
export function pack(value: unknown): Uint8Array {
  const buffers: Uint8Array[] = [];
  let size = 0;
  // `this[key]` is the value before `toJSON`, which would turn a Buffer into a list of numbers.
  const text = JSON.stringify(value, function (this: Record<string, unknown>, key: string) {
    const part = this[key];
    if (typeof part === "number" && !Number.isFinite(part)) return { $number: String(part) };
    if (typeof part !== "function" && (typeof part !== "object" || part === null)) return part;
    if (Array.isArray(part) || Object.getPrototypeOf(part) === Object.prototype) return part;
    const name = ARRAY_NAMES.find((name) => part instanceof ARRAY_TYPES[name]);
    if (!name) {
      const kind = part.constructor?.name ?? "bare object";
      throw new Error(`cannot store the ${kind} at "${key}": use plain data and typed arrays`);
    }
    const { buffer, byteOffset, byteLength } = part as Uint8Array;
    buffers.push(new Uint8Array(buffer, byteOffset, byteLength));
    return { $array: name, start: size, end: size += byteLength };
  });
  const json = new TextEncoder().encode(text);
  const bytes = new Uint8Array(LENGTH_BYTES + json.length + size);
  new DataView(bytes.buffer).setUint32(0, json.length, true);
  let offset = LENGTH_BYTES;
  for (const part of [json, ...buffers]) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

/** The inverse of {@link pack}. Unless it may `share`, the result has no memory in common with `bytes`. */
export function unpack(bytes: Uint8Array, { share = false }: { share?: boolean } = {}): unknown {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const body = LENGTH_BYTES + view.getUint32(0, true);
  const text = new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, body));
  // A reviver makes a long list of numbers many times slower to read.
  if (!text.includes('"$')) return JSON.parse(text);
  return JSON.parse(text, (_, part: StandIn | null) => {
    if (typeof part !== "object" || part === null) return part;
    if ("$number" in part) return Number(part.$number);
    if (!("$array" in part)) return part;
    const content = bytes.subarray(body + part.start, body + part.end);
    // Wider elements may not be aligned.
    if (share && part.$array === "Uint8Array") return content;
    return new ARRAY_TYPES[part.$array](new Uint8Array(content).buffer);
  });
}

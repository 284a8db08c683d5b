/** Smaller arrays add up slowly enough to wait for the garbage collector. */
const MIN_BYTES = 1 << 15;

/**
 * Gives back the memory of a large array at once, and leaves it empty, with all other views of its
 * buffer. V8 would let tens of megabytes of dead arrays pile up in each thread.
 */
export function freeBytes({ buffer }: Uint8Array): void {
  // Node 20 has no `transfer`.
  if (buffer.byteLength >= MIN_BYTES && buffer instanceof ArrayBuffer) buffer.transfer?.(0);
}

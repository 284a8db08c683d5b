/** Hashes a file that may be as large as a model's weights. */

import { createHash } from "node:crypto";
import { stampOf } from "../cache/file_stamp.ts";

const BLOCK_BYTES = 1 << 20;
const block = new Uint8Array(BLOCK_BYTES);

/** Of the files that are larger than a block, which each run of a sweep would read again. */
const known = new Map<string, { stamp: string; digest: string }>();

/** Its SHA-256, or the name of the error that keeps it from being read, and its stamp before that. */
export function digestFile(path: string): { stamp: string; digest: string } {
  const stamp = stampOf(path), earlier = known.get(path);
  if (earlier?.stamp === stamp) return earlier;
  try {
    using file = Deno.openSync(path);
    const hash = createHash("sha256");
    for (let size; (size = file.readSync(block)) !== null;) hash.update(block.subarray(0, size));
    const hashed = { stamp, digest: hash.digest("hex") };
    if (file.statSync().size > BLOCK_BYTES) known.set(path, hashed);
    return hashed;
  } catch (error) {
    return { stamp, digest: (error as Error).name };
  }
}

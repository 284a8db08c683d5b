/**
 * The content-addressed store of task results.
 *
 * An entry is one file: a checksum, then a packed value. The checksum covers the key and the value,
 * so a damaged, cut-off or misplaced entry reads as a miss. There are no locks.
 */

import { join, sep } from "node:path";
import { describeFileError } from "../../platform/describe_file_error.ts";
import { freeBytes } from "../../platform/pure/free_bytes.ts";
import { joinParts, packInParts, unpack } from "../../platform/pure/pack.ts";
import { writeAtomically } from "../../platform/write_atomically.ts";
import { digest } from "./digest.ts";

/** Raise it when the layout of an entry or the making of a key changes. */
const CACHE_FORMAT = 1;
const CHECKSUM_BYTES = 64;

/** The folder inside a cache that holds this version's entries. */
export const ENTRY_FOLDER = `v${CACHE_FORMAT}`;

function checksumOf(key: string, body: Uint8Array | Uint8Array[]): string {
  return digest(key + digest(body));
}

/** Whether these are the whole, unchanged bytes of the entry with this key. */
export function isIntact(key: string, entry: Uint8Array): boolean {
  const checksum = new TextDecoder().decode(entry.subarray(0, CHECKSUM_BYTES));
  return checksum === checksumOf(key, entry.subarray(CHECKSUM_BYTES));
}

/** Somewhere to keep results between runs. */
export interface Cache {
  read<Value>(key: string): Promise<Value | undefined>;
  write(key: string, value: unknown): Promise<void>;
}

/** A cache that keeps nothing. */
export const NO_CACHE: Cache = {
  read: () => Promise.resolve(undefined),
  write: () => Promise.resolve(),
};

/** Gives the path of each key's entry in a cache's folder. */
export function entryPaths(folder: string): (key: string) => string {
  const entries = join(folder, ENTRY_FOLDER);
  return (key) => entries + sep + key.slice(0, 2) + sep + key.slice(2);
}

/** A cache in a folder. A failed write costs only time, so it is a warning, given once. */
export function folderCache(folder: string, warn: (text: string) => void): Cache {
  const pathOf = entryPaths(folder);
  let warned = false;
  return {
    async read<Value>(key: string): Promise<Value | undefined> {
      const path = pathOf(key), entry = await Deno.readFile(path).catch(() => undefined);
      if (!entry || !isIntact(key, entry)) return undefined;
      try {
        // A clean-up by age goes by the last use.
        const now = new Date();
        Deno.utimeSync(path, now, now);
      } catch { /* The entry may be another user's. */ }
      return unpack(entry.subarray(CHECKSUM_BYTES), { share: true }) as Value;
    },
    async write(key: string, value: unknown): Promise<void> {
      const body = packInParts(value);
      const entry = joinParts([new TextEncoder().encode(checksumOf(key, body)), ...body]);
      try {
        await writeAtomically(pathOf(key), entry);
      } catch (error) {
        if (warned) return;
        warned = true;
        warn(
          `Cannot write to the cache in ${folder}: ${describeFileError(error)}. ` +
            "The run goes on without it; choose another folder with --cache.",
        );
      } finally {
        freeBytes(entry);
      }
    },
  };
}

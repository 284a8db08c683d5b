/** A value in the form in which it travels between tasks and rests in the cache. */

import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { digest } from "./digest.ts";
import { pack, unpack } from "./pack.ts";

/** A packed value and its identity. */
export interface Artifact {
  /** Of the uncompressed bytes, so that keys do not depend on the compressor. */
  readonly digest: string;
  readonly bytes: Uint8Array;
  readonly compressed: boolean;
}

const FASTEST = { params: { [constants.ZSTD_c_compressionLevel]: 1 } };

/** Packs a value. */
export function sealArtifact(value: unknown, { compress }: { compress: boolean }): Artifact {
  const packed = pack(value);
  // The copy drops the rest of the compressor's buffer, which a message to a worker would carry.
  const bytes = compress ? new Uint8Array(zstdCompressSync(packed, FASTEST)) : packed;
  return { digest: digest(packed), bytes, compressed: compress };
}

/** A fresh copy of the value. */
export function openArtifact({ bytes, compressed }: Artifact): unknown {
  return unpack(compressed ? zstdDecompressSync(bytes) : bytes);
}

/** Opens each artifact of a record. */
export function openArtifacts(artifacts: Record<string, Artifact>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(artifacts).map(([name, artifact]) => [name, openArtifact(artifact)]),
  );
}

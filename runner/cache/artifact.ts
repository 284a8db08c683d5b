/** A stage's output, packed and hashed: the form in which tasks pass it on and the cache keeps it. */

import { constants, zstdCompressSync, zstdDecompressSync } from "node:zlib";
import { freeBytes } from "../../platform/pure/free_bytes.ts";
import { joinParts, packInParts, sizeOf, unpack, unpackFrom } from "../../platform/pure/pack.ts";
import { digest } from "./digest.ts";
import { RecentBytes } from "./recent_bytes.ts";
import { loadRecipeStage, recipeStage } from "./recipe_stages.ts";
import { convertPixels, type PixelRange } from "./residuals.ts";

/** A packed value and its identity. */
export interface Artifact {
  /** Of the uncompressed bytes, so that keys do not depend on the compressor. */
  readonly digest: string;
  readonly bytes: Uint8Array;
  readonly compressed: boolean;
  /**
   * A value is compressed {@link FRAME_BYTES} at a time, so that a large one is never in memory
   * twice. Where each of those frames ends in `bytes`. Default: there is one, of any size.
   */
  readonly frameEnds?: readonly number[];
  /** The pixels that were compressed as residuals. Default: none. */
  readonly residuals?: readonly PixelRange[];
  /** How many bytes it has uncompressed, if that is known. */
  readonly size?: number;
  /** Set in place of the bytes. */
  readonly recipe?: Recipe;
}

/**
 * Stands in for an output that is quicker to make again than to compress, such as enlarged tiles.
 * It holds the stage's inputs and parameters, so a cache entry with one still needs no other.
 */
export interface Recipe {
  /** That of a stage with `remake`, as `recipeModuleOf` gives it. */
  readonly module: string;
  readonly output: string;
  readonly params: Record<string, unknown>;
  readonly inputs: Record<string, Artifact>;
}

// Short matches in residuals are chance, and cost more than they save.
const FASTEST = { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_minMatch]: 7 };
/** Changing it would make the large artifacts in existing caches unreadable. */
const FRAME_BYTES = 1 << 22;
/** A larger value is always compressed: each message would copy it several times. */
const MAX_WHOLE_BYTES = 1 << 26;
const PAGE_BYTES = 4096;

/**
 * The packed bytes of the last compressed values that this thread made or read, by their digests.
 * The next tasks often read them, and copying is several times faster than decompressing.
 */
const recent = new RecentBytes(4 * FRAME_BYTES);

function remember(digest: string, parts: readonly Uint8Array[]): void {
  const size = sizeOf(parts);
  if (size > 16 * PAGE_BYTES && size <= FRAME_BYTES) recent.add(digest, parts);
}

/** zlib's size of buffer for about so many bytes of output. What fits one is not copied again. */
function chunkFor(bytes: number): number {
  return Math.ceil(bytes) + PAGE_BYTES;
}

/** The parts of the packed value, and where among them the pixels of its RGB pictures lie. */
function packWithPixels(value: unknown): { parts: Uint8Array[]; ranges: PixelRange[] } {
  const rows: number[] = [];
  const parts = packInParts(value, ({ width, channels }, key) => {
    rows.push(
      key === "pixels" && channels === 3 && Number.isInteger(width) ? 3 * Number(width) : 0,
    );
  });
  let end = sizeOf(parts.slice(0, parts.length - rows.length));
  const ranges = rows.map((row, index) => (
    { start: end, end: end += parts.at(index - rows.length)!.length, row }
  ));
  return { parts, ranges: ranges.filter(({ row }) => row > 0) };
}

/** Packs and hashes a value. If it is that of one of the `known` artifacts, it gives that one. */
export function packArtifact(
  value: unknown,
  { compress, known = [] }: { compress: boolean; known?: readonly Artifact[] },
): Artifact {
  const { parts, ranges } = packWithPixels(value), size = sizeOf(parts), hash = digest(parts);
  const same = known.find(({ digest, compressed }) => compressed && digest === hash);
  if (same) return same;
  if (size <= (compress ? PAGE_BYTES : MAX_WHOLE_BYTES)) {
    return { digest: hash, bytes: joinParts(parts), compressed: false };
  }
  const frames: Uint8Array[] = [];
  for (let start = 0; start < size; start += FRAME_BYTES) {
    const frame = joinParts(parts, start, Math.min(size, start + FRAME_BYTES));
    convertPixels("toResiduals", frame, start, ranges);
    frames.push(
      zstdCompressSync(frame, { params: FASTEST, chunkSize: chunkFor(frame.length / 2) }),
    );
    freeBytes(frame);
  }
  let end = 0;
  const frameEnds = frames.map(({ length }) => end += length), bytes = joinParts(frames);
  frames.forEach(freeBytes);
  remember(hash, parts);
  return { digest: hash, bytes, compressed: true, frameEnds, size, residuals: ranges };
}

/** Hashes a value, but keeps only the way to make it. */
export function packRecipe(value: unknown, recipe: Recipe): Artifact {
  const parts = packInParts(value), hash = digest(parts);
  remember(hash, parts);
  return { digest: hash, bytes: new Uint8Array(), compressed: false, recipe };
}

async function loadRecipes(artifacts: Record<string, Artifact>): Promise<void> {
  for (const { recipe } of Object.values(artifacts)) {
    if (recipe) await Promise.all([loadRecipeStage(recipe.module), loadRecipes(recipe.inputs)]);
  }
}

function remake({ digest: wanted }: Artifact, recipe: Recipe): unknown {
  const known = recent.get(wanted);
  if (known) return unpack(known);
  const inputs = unpackEach(recipe.inputs) as never;
  const value = recipeStage(recipe.module)?.remake?.(inputs, recipe.params)[recipe.output];
  if (value !== undefined && packRecipe(value, recipe).digest === wanted) return value;
  throw new Error(
    `${recipe.module} no longer makes the output that the cache lists. Run again with --force`,
  );
}

/** A fresh copy of the value. For one with a recipe, use {@link unpackArtifacts}. */
export function unpackArtifact(artifact: Artifact): unknown {
  if (artifact.recipe) return remake(artifact, artifact.recipe);
  const { bytes, compressed, frameEnds = [bytes.length], residuals = [], size = 0 } = artifact;
  if (!compressed) return unpack(bytes);
  const readFrame = (index: number): Uint8Array => {
    const stored = bytes.subarray(frameEnds[index - 1] ?? 0, frameEnds[index]);
    const frame = zstdDecompressSync(stored, { chunkSize: chunkFor(Math.min(size, FRAME_BYTES)) });
    convertPixels("fromResiduals", frame, index * FRAME_BYTES, residuals);
    return frame;
  };
  if (frameEnds.length > 1) return unpackFrames(readFrame);
  const known = recent.get(artifact.digest), packed = known ?? readFrame(0);
  if (!known) remember(artifact.digest, [packed]);
  return unpack(packed);
}

function unpackFrames(readFrame: (index: number) => Uint8Array): unknown {
  let open = -1, frame: Uint8Array;
  return unpackFrom((start, end) => {
    const range = new Uint8Array(end - start);
    for (let index = Math.floor(start / FRAME_BYTES); index * FRAME_BYTES < end; index++) {
      if (index !== open) [open, frame] = [index, readFrame(index)];
      const offset = index * FRAME_BYTES, from = Math.max(start, offset);
      copyNonZero(frame.subarray(from - offset, end - offset), range.subarray(from - start));
    }
    return range;
  });
}

/** `target` is new, so it is 0 already, and the system gives it memory only where it is written. */
function copyNonZero(source: Uint8Array, target: Uint8Array): void {
  for (let start = 0; start < source.length; start += PAGE_BYTES) {
    const end = Math.min(source.length, start + PAGE_BYTES);
    let at = start;
    while (at < end && source[at] === 0) at++;
    if (at < end) target.set(source.subarray(at, end), at);
  }
}

function unpackEach(artifacts: Record<string, Artifact>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(artifacts).map(([name, artifact]) => [name, unpackArtifact(artifact)]),
  );
}

/** Unpacks each artifact of a record. */
export async function unpackArtifacts(
  artifacts: Record<string, Artifact>,
): Promise<Record<string, unknown>> {
  await loadRecipes(artifacts);
  return unpackEach(artifacts);
}

/** Likewise, but each only once it is read. */
export async function unpackOnDemand(
  artifacts: Record<string, Artifact>,
): Promise<Record<string, unknown>> {
  await loadRecipes(artifacts);
  const values = {};
  for (const [name, artifact] of Object.entries(artifacts)) {
    let value: unknown;
    const get = (): unknown => value ??= unpackArtifact(artifact);
    const set = (given: unknown): void => void (value = given);
    Object.defineProperty(values, name, { get, set, enumerable: true, configurable: true });
  }
  return values;
}

/**
 * Scores a solution against a reference. Solvers and seeds often agree on a placement, so the last
 * few scores are kept, and the reference is then not decoded and matched again.
 */

import { createHash } from "node:crypto";
import type { CreditOptions } from "../../evaluators/metrics/partial_credit.ts";
import { packInParts } from "../../platform/pure/pack.ts";
import type { TileSet } from "../../puzzle/tile_set.ts";
import type { Solution } from "../artifact_types.ts";
import { findTruth } from "./find_truth.ts";
import { type Score, scoreSolution } from "./score_solution.ts";

const KEPT = 8;

/** By the hash of all that they depend on, the oldest first. */
const recent = new Map<string, { score: Score; notes: string[] }>();

/** `reference` is an answer file or the original picture. The result must not be changed. */
export async function scoreByReference(
  { solution, tiles, reference }: { solution: Solution; tiles: TileSet; reference: Uint8Array },
  options: CreditOptions,
): Promise<{ score: Score; notes: readonly string[] }> {
  const freedom = { rotations: solution.rotations, mirrors: !!solution.mirrored };
  const found = (solution.pictures ?? [solution])
    .map(({ rows, cols, order, turns, mirrored }) => ({ rows, cols, order, turns, mirrored }));
  const hash = createHash("sha256");
  for (const part of packInParts([found, freedom, tiles, reference, options])) hash.update(part);
  const key = hash.digest("hex");
  if (!recent.has(key)) {
    const notes: string[] = [];
    const truth = await findTruth(reference, tiles, {
      ...freedom,
      note: (text) => notes.push(text),
    });
    recent.set(key, { score: scoreSolution(tiles, found, truth, options), notes });
    if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  }
  return recent.get(key)!;
}

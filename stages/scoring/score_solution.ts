/** Every figure for one solution. */

import { type Credit, type CreditOptions, partialCredit } from "../../evaluators/partial_credit.ts";
import { type Accuracy, placementAccuracy } from "../../evaluators/placement_accuracy.ts";
import { twinsIn } from "../../evaluators/tile_distance.ts";
import { formatGrid } from "../../image/grid.ts";
import type { Placement } from "../../image/placement.ts";
import type { TileSet } from "../../image/tile_set.ts";
import type { ArtifactType } from "../../runner/stage.ts";
import { tilesAsPlaced, type Truth } from "./find_truth.ts";

/** What `score` and `check` yield for one solution. */
export interface Score extends Accuracy {
  /** `RxC`. */
  readonly grid: string;
  readonly credit: Credit;
}

/** See {@link Score}. */
export const SCORE: ArtifactType<Score> = { name: "a score" };

/** Measures a placement of `tiles` by the tiles' identity, and by the checker. */
export function scoreSolution(
  tiles: TileSet,
  solution: Placement,
  { placement, original }: Truth,
  options: CreditOptions,
): Score {
  return {
    grid: formatGrid(tiles),
    ...placementAccuracy(solution, placement, { areTwins: twinsIn(tiles) }),
    credit: partialCredit(original, tilesAsPlaced(tiles, solution), options),
  };
}

/** The `check` stage, which is behind `retile score`. */

import { squaredDistance } from "../evaluators/tile_distance.ts";
import { type Placement, uprightPlacement } from "../image/placement.ts";
import { tileAt, type TileSet } from "../image/tile_set.ts";
import { defineStage, type Stage } from "../runner/stage.ts";
import { REFERENCE, TILES } from "./artifact_types.ts";
import { isAnswerFile } from "./formats/solution_file.ts";
import { CREDIT_PARAMS } from "./scoring/credit_params.ts";
import { findTruth } from "./scoring/find_truth.ts";
import { scoreReport } from "./scoring/score_report.ts";
import { SCORE, scoreSolution } from "./scoring/score_solution.ts";

/** A picture cannot tell identical tiles apart, so one that looks right in its cell is right. */
function preferInPlace(truth: Placement, tiles: TileSet): Placement {
  const order = [...truth.order];
  order.forEach((tile, cell) => {
    if (tile === null || tile === cell) return;
    if (squaredDistance(tileAt(tiles, tile).pixels, tileAt(tiles, cell).pixels) > 0) return;
    order[order.indexOf(cell)] = tile;
    order[cell] = cell;
  });
  return { ...truth, order };
}

const check: Stage = defineStage({
  summary: "Scores a picture that is already solved, by whatever tool, against its original.",
  module: import.meta.url,
  params: CREDIT_PARAMS,
  inputs: {
    tiles: { types: [TILES] },
    reference: { types: [REFERENCE], otherwise: "reference", optional: true },
  },
  outputs: { score: SCORE },
  exportsByDefault: true,
  async run({ tiles, reference }, params, { note }) {
    if (!reference || isAnswerFile(reference.bytes)) {
      const found = reference ? "only an answer file, and no original," : "no original";
      throw new Error(
        `${found} has its name. Put the original picture among the others, under the same name, ` +
          "or pick one puzzle with --puzzle-id",
      );
    }
    const { placement, original } = await findTruth(reference.bytes, tiles, note);
    const truth = { placement: preferInPlace(placement, tiles), original };
    const asItLies = uprightPlacement(tiles, placement.order.keys());
    return { score: scoreSolution(tiles, asItLies, truth, params) };
  },
  report: scoreReport,
});

export default check;

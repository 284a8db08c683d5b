/** Picks, for each puzzle, the cost under which more sides rank each other first. */

import { z } from "zod";
import { mgc } from "./mgc.ts";
import { prediction } from "./prediction.ts";
import { defineSeamCost, type SeamCost } from "./seam_cost.ts";
import { BOTTOM, opposite, RIGHT, type SeamTable } from "./seam_table.ts";

// Among few tiles, sides pair up by chance, and the sturdier cost is the safer one.
const FEWEST_TILES_TO_CHOOSE = 100;

function countBestBuddies(table: SeamTable): number {
  let buddies = 0;
  for (let pose = 0; pose < table.tiles * table.turns; pose++) {
    for (const side of [RIGHT, BOTTOM]) {
      const [best] = table.candidates(pose, side, 1);
      if (table.candidates(best, opposite(side), 1)[0] === pose) buddies++;
    }
  }
  return buddies;
}

/** The `auto` cost. */
export const auto: SeamCost = defineSeamCost({
  summary: "Whichever of mgc and prediction finds more best buddies.",
  module: import.meta.url,
  params: z.object({}),
  measure(inputs) {
    const sturdy = prediction.measure(inputs, {});
    if (sturdy.tiles < FEWEST_TILES_TO_CHOOSE) return sturdy;
    const sharp = mgc.measure(inputs, {});
    return countBestBuddies(sharp) >= countBestBuddies(sturdy) ? sharp : sturdy;
  },
});

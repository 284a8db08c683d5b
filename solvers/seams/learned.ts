/**
 * The learned cost. A small network reads each side once and writes a signature of what it expects
 * at the seam, so that only the comparing of signatures is done for every pair. It is told the
 * state of the whole puzzle, and so adapts to JPEG, noise and shaved borders by itself.
 */

import { z } from "zod";
import { withScratch } from "../kernels/scratch.ts";
import { compareSignatures } from "./learned/compare_signatures.ts";
import { conditionsOf } from "./learned/conditions.ts";
import { LAYERS } from "./learned/features.ts";
import shipped from "./learned/model.json" with { type: "json" };
import { decodeModel, layersOf } from "./learned/model.ts";
import { batchesOf, loadNetwork, runNetwork } from "./learned/network.ts";
import { createSignatures, weighChannels, writeSignatures } from "./learned/signatures.ts";
import { MatrixTable } from "./matrix_table.ts";
import { defineSeamCost, type SeamCost, type SeamInputs } from "./seam_cost.ts";
import { BOTTOM, opposite, RIGHT, type SeamTable } from "./seam_table.ts";
import { readStrips } from "./strips.ts";
import { TurnedTable } from "./turned_table.ts";

/** The costs of all the seams on one side, and the border costs of that side and its opposite. */
function measureAxis(
  { tiles, turns }: SeamInputs,
  side: number,
  model: Float32Array,
): { costs: Float32Array; borders: Float32Array[] } {
  const strips = [side, opposite(side)].map((side) => readStrips(tiles, side, LAYERS, turns));
  const conditions = conditionsOf(strips[0], strips[1]);
  const weights = weighChannels(layersOf(model).channelWeights, conditions);
  const [firsts, seconds] = withScratch(() => {
    const network = loadNetwork(model);
    return strips.map((side, index) => {
      const signatures = createSignatures(side.count, side.length);
      for (const batch of batchesOf(side)) {
        withScratch(() => {
          const activations = runNetwork(network, batch, conditions);
          writeSignatures(activations, batch, { weights, facing: index === 1 }, signatures);
        });
      }
      return signatures;
    });
  });
  const costs = compareSignatures(firsts, seconds, weights, { upperOnly: turns === 4 });
  return { costs, borders: [firsts.borders, seconds.borders] };
}

/** The table that a model gives. */
export function measureWithModel(inputs: SeamInputs, model: Float32Array): SeamTable {
  if (inputs.turns === 4) {
    const { costs, borders } = measureAxis(inputs, RIGHT, model);
    return new TurnedTable(costs, borders[0]);
  }
  const [across, down] = [RIGHT, BOTTOM].map((side) => measureAxis(inputs, side, model));
  const borders = [across.borders[0], down.borders[0], across.borders[1], down.borders[1]];
  return Object.assign(new MatrixTable(across.costs, down.costs, inputs.turns), {
    border: (pose: number, side: number): number => borders[side][pose],
  });
}

let shippedWeights: Float32Array | undefined;

/** The `auto` cost. */
export const learned: SeamCost = defineSeamCost({
  summary: "A small network that adapts to JPEG, noise, shaved borders and drawings.",
  module: import.meta.url,
  params: z.object({
    model: z.string().optional()
      .describe("A file from `deno task train` for the auto cost, in place of the shipped model."),
  }),
  knowsBorders: true,
  measure: (inputs) =>
    measureWithModel(inputs, inputs.model ?? (shippedWeights ??= decodeModel(shipped))),
});

/**
 * The network that reads each side once: residual blocks of dilated convolutions along the side. A
 * block's biases come from the side's mean, the mean of all sides and the conditions, so each
 * position knows its surroundings, and such things as JPEG that the whole puzzle shows.
 */

import { createVectors, type Vectors } from "../kernels/all_pairs.ts";
import { opposite } from "../tables/seam_table.ts";
import { applyLayer } from "./apply_layer.ts";
import type { Sides } from "./features.ts";
import type { DeepModel } from "./model.ts";
import { PLANES } from "./sample_sides.ts";
import { BLIND_BLOCKS, DILATIONS, DIRECTIONS, USUAL_POSITIONS } from "./shape.ts";
import { joinVectors, meansOfRuns, repeat, squash } from "./vectors.ts";

/** The sides, in the order of {@link Sides}, as the network sees them. */
export interface Encoded extends Pick<Sides, "poses" | "positions" | "contrasts"> {
  readonly hidden: Vectors;
  /** For each position: the colour that it expects at the seam, its variance, and a free code. */
  readonly embeddings: Vectors;
  /** For each side: what is added to all its seams' costs, and its cost for lying on the border. */
  readonly offsets: Float32Array;
  readonly borders: Float32Array;
}

/** For each side: its mean, the mean of all sides, and what it is told. */
function summarise(hidden: Vectors, positions: number, told: readonly Vectors[] = []): Vectors {
  const own = meansOfRuns(hidden, positions);
  return joinVectors([own, repeat(meansOfRuns(own, own.count).values, own.count), ...told]);
}

/** For each side, the conditions and the way that it faces in an upright picture, if that is known. */
function toldOf({ poses }: Sides, conditions: readonly number[], axis?: number): Vectors[] {
  const directions = createVectors(2 * poses, DIRECTIONS);
  for (let side = 0; axis !== undefined && side < 2 * poses; side++) {
    directions.values[side * DIRECTIONS + (side < poses ? axis : opposite(axis))] = 1;
  }
  return [repeat(conditions, 2 * poses), directions];
}

function runBlock(model: DeepModel, block: number, hidden: Vectors, told: Vectors[]): void {
  const run = hidden.count / told[0].count, dilation = DILATIONS[block];
  const biases = applyLayer(summarise(hidden, run, told), model[`context${block}`]);
  const inner = applyLayer(hidden, model[`convolution${block}`], {
    run,
    dilation,
    biases,
    rectifies: true,
  });
  applyLayer(inner, model[`projection${block}`], { onto: hidden });
}

function runBlindBlocks(model: DeepModel, sides: Sides, conditions: readonly number[]): Vectors {
  const biases = applyLayer(repeat(conditions, 1), model.inputContext);
  const hidden = applyLayer(sides.features, model.input, { biases });
  const told = toldOf(sides, conditions);
  for (let block = 0; block < BLIND_BLOCKS; block++) runBlock(model, block, hidden, told);
  return hidden;
}

/**
 * For each side: the log odds that it faces right, down, left or up in the upright picture, and then
 * how high its tile lies there, from about −1.7 to 1.7.
 */
export function placeSides(model: DeepModel, sides: Sides, conditions: readonly number[]): Vectors {
  const summary = summarise(runBlindBlocks(model, sides, conditions), sides.positions);
  return applyLayer(applyLayer(summary, model.placeHidden, { rectifies: true }), model.place);
}

/** The network gives each expected colour and its variance relative to the side's own. */
function toAbsolute({ length, values }: Vectors, { anchors, contrasts }: Sides): void {
  for (let at = 0; at < contrasts.values.length; at++) {
    const mean = Math.floor(at / PLANES) * length + at % PLANES, contrast = contrasts.values[at];
    values[mean] = anchors.values[at] + contrast * values[mean];
    values[mean + PLANES] = contrast * contrast * Math.exp(3 * squash(values[mean + PLANES]));
  }
}

/** `axis` is that of the sides, if the tiles are known to be upright. */
export function encodeSides(
  model: DeepModel,
  sides: Sides,
  conditions: readonly number[],
  axis?: number,
): Encoded {
  const { poses, positions, contrasts } = sides, told = toldOf(sides, conditions, axis);
  const hidden = runBlindBlocks(model, sides, conditions);
  for (let block = BLIND_BLOCKS; block < DILATIONS.length; block++) {
    runBlock(model, block, hidden, told);
  }
  const embeddings = applyLayer(hidden, model.embedding);
  toAbsolute(embeddings, sides);
  const inner = applyLayer(summarise(hidden, positions, told), model.sideHidden, {
    rectifies: true,
  });
  const outputs = applyLayer(inner, model.side);
  const [offsets, borders] = [4 * positions / USUAL_POSITIONS, 4].map((unit, column) =>
    new Float32Array(2 * poses).map((_, at) => unit * outputs.values[at * outputs.length + column])
  );
  return { poses, positions, contrasts, hidden, embeddings, offsets, borders };
}

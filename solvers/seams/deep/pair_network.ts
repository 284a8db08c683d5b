/**
 * The network that looks at both sides of a seam together. It sees what each side network made of
 * its side and how their expectations differ, so it can follow a line that crosses the gap at a
 * slant, or forgive a step in brightness that runs along the whole seam.
 */

import { createVectors, type Vectors } from "../kernels/all_pairs.ts";
import { applyLayer } from "./apply_layer.ts";
import type { DeepModel } from "./model.ts";
import { PLANES } from "./sample_sides.ts";
import { CODE, CODE_START, PAIR_DILATIONS, USUAL_POSITIONS } from "./shape.ts";
import type { Encoded } from "./side_network.ts";
import { meansOfRuns, partOf, squash } from "./vectors.ts";

/** The columns of a pair's result: what to add to its cost, and its votes on the puzzle's damage. */
export const CORRECTION = 0, GAP = 1, GAP_BY_SURENESS = 2, UNEVEN_LIGHT = 3;
/** Positions that are in memory at once. */
const MAX_ROWS = 1024;

/** The inputs for each position of some pairs. */
function compare(sides: Encoded, pairs: Int32Array): Vectors {
  const { poses, positions, embeddings: { length, values }, contrasts } = sides;
  const compared = createVectors(pairs.length * positions, length), into = compared.values;
  const meanSteps = new Float64Array(PLANES);
  for (let index = 0; index < pairs.length; index++) {
    const first = Math.floor(pairs[index] / poses) * positions;
    const second = (poses + pairs[index] % poses) * positions;
    meanSteps.fill(0);
    for (let position = 0; position < positions; position++) {
      const a = (first + position) * length, b = (second + position) * length;
      for (let at = 0; at < PLANES; at++) meanSteps[at] += values[a + at] - values[b + at];
    }
    for (let position = 0; position < positions; position++) {
      const a = (first + position) * length, b = (second + position) * length;
      const to = (index * positions + position) * length;
      for (let plane = 0; plane < PLANES; plane++) {
        const own = contrasts.values[(first + position) * PLANES + plane];
        const other = contrasts.values[(second + position) * PLANES + plane];
        const step = values[a + plane] - values[b + plane];
        into[to + plane] = step /
          Math.sqrt(values[a + PLANES + plane] + values[b + PLANES + plane]);
        into[to + PLANES + plane] = 2 * (step - meanSteps[plane] / positions) / (own + other);
        if (plane > 0) continue;
        into[to + 2 * PLANES] = step / 4;
        into[to + 2 * PLANES + 1] = 4 * (own - other) / (own + other);
      }
      for (let at = CODE_START; at < CODE_START + CODE; at++) {
        into[to + at] = values[a + at] * values[b + at];
      }
    }
  }
  for (let at = 0; at < into.length; at++) into[at] = squash(into[at]);
  return compared;
}

/** For each position of some pairs, the sum of its first side's vector and its second side's. */
function addSides(
  firsts: Vectors,
  seconds: Vectors,
  { poses, positions }: Encoded,
  pairs: Int32Array,
): Vectors {
  const sums = createVectors(pairs.length * positions, firsts.length),
    size = positions * firsts.length;
  const [into, a, b] = [sums.values, firsts.values, seconds.values];
  for (let index = 0; index < pairs.length; index++) {
    const first = Math.floor(pairs[index] / poses) * size, second = pairs[index] % poses * size;
    for (let at = 0; at < size; at++) into[index * size + at] = a[first + at] + b[second + at];
  }
  return sums;
}

/** A vector for each pair, which is given as `first * poses + second`. */
export function judgePairs(model: DeepModel, sides: Encoded, pairs: Int32Array): Vectors {
  const { poses, positions, hidden } = sides, half = poses * positions;
  const firsts = applyLayer(partOf(hidden, 0, half), model.first);
  const seconds = applyLayer(partOf(hidden, half, 2 * half), model.second);
  const results = createVectors(pairs.length, model.pair.length);
  const atOnce = Math.ceil(MAX_ROWS / positions);
  for (let start = 0; start < pairs.length; start += atOnce) {
    const some = pairs.subarray(start, start + atOnce);
    const biases = addSides(firsts, seconds, sides, some), rectifies = true;
    const inner = applyLayer(compare(sides, some), model.pairInput, { biases, rectifies });
    PAIR_DILATIONS.forEach((dilation, block) =>
      applyLayer(inner, model[`pairConvolution${block}`], {
        run: positions,
        dilation,
        rectifies,
        onto: inner,
      })
    );
    const pooled = applyLayer(meansOfRuns(inner, positions), model.pairHidden, { rectifies });
    results.values.set(applyLayer(pooled, model.pair).values, start * results.length);
  }
  for (let at = CORRECTION; at < results.values.length; at += results.length) {
    results.values[at] *= 4 * positions / USUAL_POSITIONS;
  }
  return results;
}

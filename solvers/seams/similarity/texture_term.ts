/** The overlap (Bhattacharyya's) of the histograms of local binary patterns in facing stretches. */

import { PATTERN_COUNT, patternAt } from "../../../image/local_binary_patterns.ts";
import { dotTerm, type Term } from "./band.ts";

/** A pattern needs a ring of pixels around it, so these lie one unscaled pixel further in. */
export const textureTerm: Term = dotTerm(({ grey, depth, scale, stretches }) => {
  const shares = new Float32Array(stretches.length * PATTERN_COUNT);
  // Upscaling adds no texture, so every other pixel is plenty.
  const step = Math.ceil(scale / 2);
  stretches.forEach(([start, end], stretch) => {
    const samples = Math.ceil((end - start) / step) * Math.ceil(depth / step) * stretches.length;
    for (let row = 0; row < depth; row += step) {
      for (let x = start; x < end; x += step) {
        const inside = Math.max(0, Math.min(Math.max(x, scale), grey.width - 1 - scale));
        shares[stretch * PATTERN_COUNT + patternAt(grey, inside, row + scale, scale)] += 1 /
          samples;
      }
    }
  });
  return shares.map(Math.sqrt);
});

/** The overlap (Bhattacharyya's) of the histograms of local binary patterns in facing stretches. */

import { PATTERN_COUNT, patternAt } from "../../../../image/local_binary_patterns.ts";
import { createRaster, type Raster } from "../../../../image/raster.ts";
import { type Band, dotTerm, takeRoots, type Term } from "./band.ts";

/**
 * The strip with a margin of one unscaled pixel, which repeats its outer pixels. A pattern needs a
 * ring around it, and what lies further in says less about the other side of the seam.
 */
function padStrip({ grey, depth, scale }: Band): Raster {
  const { width } = grey, padded = createRaster(width + 2 * scale, depth + 2 * scale, 1);
  for (let y = 0, to = 0; y < padded.height; y++, to += padded.width) {
    const from = Math.max(0, Math.min(depth - 1, y - scale)) * width;
    padded.pixels.fill(grey.pixels[from], to, to + scale)
      .fill(grey.pixels[from + width - 1], to + scale + width, to + padded.width)
      .set(grey.pixels.subarray(from, from + width), to + scale);
  }
  return padded;
}

/** Averaged over the stretches. */
export const textureTerm: Term = dotTerm((band) => {
  const { depth, scale, cuts } = band, stretches = cuts.length - 1;
  const padded = padStrip(band);
  const shares = new Float32Array(stretches * PATTERN_COUNT);
  // Upscaling adds no texture, so two samples for each unscaled pixel are plenty.
  const step = Math.ceil(scale / 2);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const start = cuts[stretch], end = cuts[stretch + 1];
    const samples = Math.ceil((end - start) / step) * Math.ceil(depth / step) * stretches;
    for (let y = scale; y < depth + scale; y += step) {
      for (let x = start + scale; x < end + scale; x += step) {
        shares[stretch * PATTERN_COUNT + patternAt(padded, x, y, scale)] += 1 / samples;
      }
    }
  }
  return takeRoots(shares);
});

/**
 * How much each boundary between two columns of pixels looks like a seam. At a seam the colour
 * jumps by more than just beside it, along most of its length. Each line's vote is bounded, so one
 * bold edge in the picture counts for little.
 */

import type { Raster } from "../raster.ts";
import { quantile } from "./statistics.ts";

/** A jump this large, summed over the channels, gets half a vote where all else is flat. */
const FAINT_JUMP = 16;
/** In a dim picture it is smaller: this share of the difference between far pixels. */
const FAINT_SHARE = 1 / 8;
const JPEG_BLOCK = 8;
/** Block edges reach this at about quality 20. More than that is taken for seams. */
const STRONGEST_BLOCKING = 0.25;
const FEWEST_BLOCKS = 4;

function faintJump({ pixels }: Raster): number {
  const half = 3 * Math.floor(pixels.length / 6);
  let [sum, count] = [0, 0];
  for (let at = 0; at < half; at += 7, count++) sum += Math.abs(pixels[at] - pixels[at + half]);
  return Math.max(3, Math.min(FAINT_JUMP, FAINT_SHARE * 3 * sum / count));
}

/** Entry `x` is for the boundary before pixel `x`: about 0 within a tile, and up to 1. */
export function seamProfile(lines: Raster): Float64Array {
  const { width, height, pixels } = lines;
  const profile = new Float64Array(width);
  if (width < 4) return profile;
  const faint = faintJump(lines);
  // Boundary x is at index x + 1, which leaves room to mirror the jumps at both ends.
  const jumps = new Int32Array(width + 3);
  for (let line = 0; line < height; line++) {
    for (let x = 1, at = (line * width + 1) * 3; x < width; x++, at += 3) {
      jumps[x + 1] = Math.abs(pixels[at] - pixels[at - 3]) +
        Math.abs(pixels[at + 1] - pixels[at - 2]) + Math.abs(pixels[at + 2] - pixels[at - 1]);
    }
    jumps[0] = jumps[1] = jumps[3];
    jumps[width + 1] = jumps[width + 2] = jumps[width - 1];
    for (let x = 1; x < width; x++) {
      const beside = (jumps[x - 1] + jumps[x] + jumps[x + 2] + jumps[x + 3]) / 4;
      profile[x] += (jumps[x + 1] - beside) / (jumps[x + 1] + beside + faint) / height;
    }
  }
  return withoutBlocks(profile);
}

/**
 * Takes away what all the edges of JPEG's blocks have in common, wherever a crop has put them.
 * Tiles of 16 px or more leave at least half of those edges free of seams.
 */
function withoutBlocks(profile: Float64Array): Float64Array {
  if (profile.length <= FEWEST_BLOCKS * JPEG_BLOCK) return profile;
  const levels = Array.from({ length: JPEG_BLOCK }, (_, phase) => {
    const edges = profile.filter((_, x) => x > 0 && x % JPEG_BLOCK === phase);
    const level = quantile(edges, 0.4);
    return level > STRONGEST_BLOCKING ? 0 : Math.max(0, level);
  });
  return profile.map((value, x) => x === 0 ? 0 : value - levels[x % JPEG_BLOCK]);
}

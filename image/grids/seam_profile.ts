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
const FEWEST_BLOCKS = 4;
/** Block edges jump by less than this share of the difference between far pixels. Seams by more. */
const STRONGEST_BLOCKING = 0.5;
/** Edges with fewer votes than this are taken for blocks in any case. */
const FEW_VOTES = 0.25;

/** Entry `x` of each list is for the boundary before pixel `x`. */
export interface SeamProfile {
  /** About 0 within a tile, and up to 1. */
  readonly votes: Float64Array;
  /** The mean jump, summed over the channels. */
  readonly jumps: Float64Array;
}

function farDifference({ pixels }: Raster): number {
  const half = 3 * Math.floor(pixels.length / 6);
  let [sum, count] = [0, 0];
  for (let at = 0; at < half; at += 7, count++) sum += Math.abs(pixels[at] - pixels[at + half]);
  return 3 * sum / count;
}

/** The profile of some scanned lines. */
export function seamProfile(lines: Raster): SeamProfile {
  const { width, height, pixels } = lines;
  const [votes, jumps] = [new Float64Array(width), new Float64Array(width)];
  if (width < 4) return { votes, jumps };
  const far = farDifference(lines);
  const faint = Math.max(3, Math.min(FAINT_JUMP, FAINT_SHARE * far));
  // Boundary x is at index x + 1, which leaves room to mirror the jumps at both ends.
  const here = new Int32Array(width + 3);
  for (let line = 0; line < height; line++) {
    for (let x = 1, at = (line * width + 1) * 3; x < width; x++, at += 3) {
      here[x + 1] = Math.abs(pixels[at] - pixels[at - 3]) +
        Math.abs(pixels[at + 1] - pixels[at - 2]) + Math.abs(pixels[at + 2] - pixels[at - 1]);
    }
    here[0] = here[1] = here[3];
    here[width + 1] = here[width + 2] = here[width - 1];
    for (let x = 1; x < width; x++) {
      const beside = (here[x - 1] + here[x] + here[x + 2] + here[x + 3]) / 4;
      votes[x] += (here[x + 1] - beside) / (here[x + 1] + beside + faint) / height;
      jumps[x] += here[x + 1] / height;
    }
  }
  return { votes: withoutBlocks({ votes, jumps }, far), jumps };
}

/**
 * Takes away what all the edges of JPEG's blocks have in common, wherever a crop has put them.
 * Tiles of 16 px or more leave at least half of those edges free of seams.
 */
function withoutBlocks({ votes, jumps }: SeamProfile, far: number): Float64Array {
  if (votes.length <= FEWEST_BLOCKS * JPEG_BLOCK) return votes;
  const levels = Array.from({ length: JPEG_BLOCK }, (_, phase) => {
    const [level, jump] = [votes, jumps].map((values) =>
      quantile(values.filter((_, x) => x > 0 && x % JPEG_BLOCK === phase), 0.4)
    );
    return level > FEW_VOTES && jump > STRONGEST_BLOCKING * far ? 0 : Math.max(0, level);
  });
  return votes.map((value, x) => x === 0 ? 0 : value - levels[x % JPEG_BLOCK]);
}

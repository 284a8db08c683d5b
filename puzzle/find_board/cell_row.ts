/** Equal cells at equal distances along one axis, and fitting them to a profile of edges. */

import type { Spans } from "../cuts.ts";
import { type Comb, peakNear } from "./find_combs.ts";

/** Cell k starts at `start + k · pitch`, and ends `gap` before the next. None need be whole. */
export interface CellRow {
  readonly start: number;
  readonly pitch: number;
  readonly gap: number;
  readonly count: number;
}

/** An edge belongs to the gutter if it repeats with this share of the strongest one's contrast. */
const MIN_EDGE_SHARE = 0.45;
/** An edge with less contrast is not followed to the pixel. */
const MIN_SNAP_CONTRAST = 0.1;

export function startOf({ start, pitch }: CellRow, cell: number): number {
  return start + cell * pitch;
}

export function endOf(row: CellRow, cell: number = row.count - 1): number {
  return startOf(row, cell + 1) - row.gap;
}

/** How well an edge repeats at each offset from the teeth, from −`reach` to `reach`. */
function fold(
  profile: Float32Array,
  { start, pitch, count }: Omit<CellRow, "gap">,
  reach: number,
): Float64Array {
  const folded = new Float64Array(2 * reach + 1), teeth = new Float64Array(count + 1);
  for (let at = 0; at < folded.length; at++) {
    for (let tooth = 0; tooth <= count; tooth++) {
      const peak = peakNear(profile, start + tooth * pitch + at - reach, 0.9);
      teeth[tooth] = peak < 0 ? 0 : profile[peak];
    }
    teeth.sort();
    // The weakest is left out: an outer tooth has only one of a gutter's edges, and a frame's may
    // lie anywhere.
    let sum = 0;
    for (let tooth = count; tooth > 0; tooth--) sum += teeth[tooth];
    folded[at] = (sum / count + teeth[1 + (count >> 2)]) / 2;
  }
  return folded;
}

/**
 * The cells between a comb's teeth. The profile is folded at the pitch, which leaves the edges that
 * every tooth has: one where tiles touch, and otherwise those of the gutter and the tiles' borders.
 * Those are looked for within `maxGapShare` of the pitch.
 */
export function cellsOfComb(
  profile: Float32Array,
  { start, pitch, count }: Comb,
  maxGapShare: number,
): CellRow {
  const reach = Math.floor(maxGapShare * pitch);
  const folded = fold(profile, { start, pitch, count }, reach);
  const least = MIN_EDGE_SHARE * folded[reach];
  const edges = [...folded.keys()].filter((at) =>
    at === reach ||
    Math.abs(at - reach) > 1 && folded[at] >= least && !(folded[at - 1] > folded[at]) &&
      !(folded[at + 1] >= folded[at])
  );
  while (edges.at(-1)! - edges[0] > reach) {
    const dropsFirst = edges.at(-1) === reach ||
      edges[0] !== reach && folded[edges[0]] < folded[edges.at(-1)!];
    edges.splice(dropsFirst ? 0 : -1, 1);
  }
  const [first, last] = [edges[0], edges.at(-1)!];
  return { start: start + last - reach, pitch, gap: last - first, count };
}

/** The cells in whole pixels, each edge where the profile has it. */
export function spansOfCells(profile: Float32Array, row: CellRow): Spans {
  const snap = (place: number): number => {
    const peak = peakNear(profile, place, 1.4);
    const near = profile[peak] >= MIN_SNAP_CONTRAST ? peak : Math.round(place);
    return Math.min(profile.length - 1, Math.max(0, near));
  };
  const starts = Array.from({ length: row.count }, (_, cell) => snap(startOf(row, cell)));
  return { starts, lengths: starts.map((start, cell) => snap(endOf(row, cell)) - start) };
}

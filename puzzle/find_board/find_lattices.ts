/**
 * Finds upright lattices of equal cells anywhere in a picture. It only proposes them: a keyboard or
 * a table is a lattice too.
 *
 * 1. Bands of many heights are searched for combs of vertical edges (find_combs.ts).
 * 2. Within each comb's span, the horizontal edges are searched likewise. Then the axes change roles.
 * 3. Each pair of combs is trimmed or extended to the cells that both kinds of edge run through.
 */

import { mean } from "../../platform/pure/statistics.ts";
import { type Cuts, cutsOf } from "../cuts.ts";
import { type PerAxis, perAxis } from "../find_grid/grid_features.ts";
import type { ImageAxis } from "../find_grid/scan_lines.ts";
import { type CellRow, cellsOfComb, endOf, spansOfCells, startOf } from "./cell_row.ts";
import type { EdgeSums } from "./edge_sums.ts";
import { bestDistinct, type Comb, findCombs, isSameComb, strengthOf } from "./find_combs.ts";

/** The narrowest bands are this many to a picture. */
const MAX_BANDS = 8;
const COMBS_PER_BAND = 4, MAX_SEEDS = 24, COMBS_PER_SEED = 5;
const LATTICES_PER_PAIR = 12, MAX_LATTICES = 2000;
/** More teeth do not make a seed better, as patterns have the most. */
const ENOUGH_TEETH = 6;
/** Every panel has an outline, so a lattice's own counts less than its inner lines. */
const OUTER_WEIGHT = 0.5;
/** How many cells may be added at each end. */
const MAX_ADDED = 3;
/** How many extents are proposed along each axis. */
const EXTENTS = 4;
/** As shares of the pitch: the widest gutter with the borders of the tiles beside it, and a usual one. */
const WIDE_GAP = 0.28, NARROW_GAP = 0.08;
/** Of cells along an axis. Finer grids are found only where they fill the picture. */
const MAX_COUNT = 48;
/** The longer side of a tile over its shorter one. */
const MAX_ASPECT = 3;

type Rows = PerAxis<CellRow>;
type Span = [from: number, to: number];

function seedCombs(edges: EdgeSums): Comb[] {
  const combs: Comb[] = [];
  for (let bands = 1; bands <= MAX_BANDS; bands *= 2) {
    const height = edges.breadth / bands;
    for (let band = 0; band <= bands - 1; band += 0.5) {
      const profile = edges.profile(band * height, (band + 1) * height);
      for (const comb of findCombs(profile, COMBS_PER_BAND)) {
        // The strokes of a word are a comb too, but shorter than any tile.
        const length = Math.min(height, comb.pitch * comb.count);
        const teeth = Math.min(1, ENOUGH_TEETH / (comb.count + 1));
        combs.push({ ...comb, score: comb.score * Math.sqrt(length * teeth) });
      }
    }
  }
  return bestDistinct(combs.filter(({ count }) => count <= MAX_COUNT), isSameComb, MAX_SEEDS);
}

/** The strength of the line before a cell, which is either edge of a gutter. */
function lineStrength(edges: EdgeSums, row: CellRow, cell: number, span: Span): number {
  const own = edges.contrastNear(startOf(row, cell), ...span);
  return strengthOf(
    row.gap > 0 ? Math.max(own, edges.contrastNear(endOf(row, cell - 1), ...span)) : own,
  );
}

function spanOf(row: CellRow): Span {
  return [row.start, endOf(row)];
}

/**
 * The best runs of two or more cells along an axis. The other axis stays as it is. A score is
 * that of a matched filter: the lines' strength times their length, over the root of that length.
 */
function extentsAlong(
  edges: PerAxis<EdgeSums>,
  rows: Rows,
  axis: ImageAxis,
): (CellRow & { score: number })[] {
  const [own, row, across, other] = [edges[axis], rows[axis], edges[1 - axis], rows[1 - axis]];
  const span = spanOf(other), height = other.count * other.pitch;
  const first = Math.max(-MAX_ADDED, Math.ceil((-1.5 - row.start) / row.pitch));
  const end = Math.min(
    row.count + MAX_ADDED,
    Math.floor((own.length + 1.5 + row.gap - row.start) / row.pitch),
  );
  const cells = Array.from({ length: Math.max(0, end - first) }, (_, at) => {
    const cell: Span = [startOf(row, first + at), endOf(row, first + at)];
    let crossing = OUTER_WEIGHT * 2 *
      mean(span.map((y) => strengthOf(across.contrastNear(y, ...cell))));
    for (let line = 1; line < other.count; line++) {
      crossing += lineStrength(across, other, line, cell);
    }
    const [before, after] = cell.map((x) =>
      OUTER_WEIGHT * height * strengthOf(own.contrastNear(x, ...span))
    );
    return {
      crossing: row.pitch * crossing,
      line: height * lineStrength(own, row, first + at, span),
      before,
      after,
    };
  });
  const lines = (count: number): number => count - 1 + 2 * OUTER_WEIGHT;
  const best: (CellRow & { score: number })[] = [];
  cells.forEach(({ before, crossing }, at) => {
    for (let count = 2, sum = before + crossing; at + count <= cells.length; count++) {
      const cell = cells[at + count - 1];
      sum += cell.line + cell.crossing;
      const length = lines(count) * height + lines(other.count) * count * row.pitch;
      const score = (sum + cell.after) / Math.sqrt(length);
      if (score <= best[EXTENTS - 1]?.score) continue;
      best.push({ start: startOf(row, first + at), pitch: row.pitch, gap: row.gap, count, score });
      best.sort((a, b) => b.score - a.score).splice(EXTENTS);
    }
  });
  return best;
}

function withRow(rows: Rows, axis: ImageAxis, row: CellRow): Rows {
  return axis === 0 ? [row, rows[1]] : [rows[0], row];
}

/** The cells of each comb, from the edges that lie within the other's span. */
function cellsOf(edges: PerAxis<EdgeSums>, combs: PerAxis<Comb>, maxGap: number): Rows {
  return perAxis((axis) => {
    const { start, pitch, count } = combs[1 - axis];
    return cellsOfComb(edges[axis].profile(start, start + count * pitch), combs[axis], maxGap);
  });
}

/** What seems a wide gutter may be lines of the picture, so a narrow one is tried as well. */
function likelyCells(edges: PerAxis<EdgeSums>, combs: PerAxis<Comb>): Rows[] {
  const wide = cellsOf(edges, combs, WIDE_GAP);
  const isNarrow = wide.every(({ gap, pitch }) => gap <= NARROW_GAP * pitch);
  return isNarrow ? [wide] : [wide, cellsOf(edges, combs, NARROW_GAP)];
}

/** The best extent of a lattice, and the runners-up. */
function settle(edges: PerAxis<EdgeSums>, rows: Rows): { rows: Rows; score: number }[] {
  for (const axis of [0, 1, 0] as const) {
    const [best] = extentsAlong(edges, rows, axis);
    if (!best) return [];
    rows = withRow(rows, axis, best);
  }
  return extentsAlong(edges, rows, 0).flatMap((across) =>
    extentsAlong(edges, withRow(rows, 0, across), 1)
      .map((down) => ({ rows: [across, down] as const, score: down.score }))
  );
}

function isSameRow(a: CellRow, b: CellRow): boolean {
  return a.count === b.count &&
    Math.abs(a.start - b.start) + Math.abs(endOf(a) - endOf(b)) + Math.abs(a.gap - b.gap) <
      a.pitch / 8;
}

function isSameLattice(a: { rows: Rows }, b: { rows: Rows }): boolean {
  return isSameRow(a.rows[0], b.rows[0]) && isSameRow(a.rows[1], b.rows[1]);
}

function gridCodeOf({ rows }: { rows: Rows }): number {
  return rows[0].count << 16 | rows[1].count;
}

/** Some hundreds of lattices of at least 2×2 cells. Each seed has a share, since a board may be small. */
export function findLattices(edges: PerAxis<EdgeSums>): Cuts[] {
  const found = ([0, 1] as const).flatMap((axis) =>
    seedCombs(edges[axis]).flatMap((seed) => {
      const profile = edges[1 - axis].profile(seed.start, seed.start + seed.count * seed.pitch);
      return findCombs(profile, COMBS_PER_SEED, seed.pitch)
        .filter(({ count }) => count <= MAX_COUNT)
        .filter(({ pitch }) => Math.max(pitch / seed.pitch, seed.pitch / pitch) <= MAX_ASPECT)
        .flatMap((comb) => likelyCells(edges, axis === 0 ? [seed, comb] : [comb, seed]))
        .flatMap((rows) => bestDistinct(settle(edges, rows), isSameLattice, LATTICES_PER_PAIR));
    })
  ).filter(({ score }) => score > 0);
  return bestDistinct(found, isSameLattice, MAX_LATTICES, gridCodeOf).map(({ rows }) => {
    const spans = perAxis((axis) =>
      spansOfCells(edges[axis].profile(...spanOf(rows[1 - axis])), rows[axis])
    );
    return cutsOf(...spans);
  });
}

/** Scores a solved picture by its pixels alone, with some credit for tiles that are nearly right. */

import { countTiles, tileAt, type TileSet } from "../image/tile_set.ts";
import { histogramCorrelation, type SimilarityWeights, tileSimilarity } from "./tile_similarity.ts";
import { type TileTraits, traitsOf } from "./tile_similarity.ts";

/** The `score` stage documents each of these. */
export interface CreditOptions extends SimilarityWeights {
  readonly similarity_threshold: number;
  readonly partial_credit: number;
  readonly neighborhood: number;
}

/** Where one tile of the original was found. */
export interface TileMatch {
  /** The cell of the solved picture that is most like it. */
  readonly cell: number;
  readonly similarity: number;
  /** In steps across and down from its true cell; null if even that cell is too unlike it. */
  readonly distance: number | null;
  readonly credit: number;
}

/** The checker's verdict on one picture. */
export interface Credit {
  /** For each cell of the original. */
  readonly matches: readonly TileMatch[];
  /** How many tiles are in their true cell. */
  readonly exact: number;
  /** How many others lie within the neighborhood. */
  readonly partial: number;
  /** How many have all their true neighbours beside them, wherever they lie. */
  readonly relative: number;
  /** The mean credit. */
  readonly accuracy: number;
}

/** Similarities this near are equal but for rounding. */
const TIE = 1e-9;

function stepsBetween(first: number, second: number, cols: number): number {
  return Math.abs(first % cols - second % cols) +
    Math.abs(Math.floor(first / cols) - Math.floor(second / cols));
}

function findTile(
  wanted: TileTraits,
  stepsTo: (cell: number) => number,
  solved: readonly TileTraits[],
  options: CreditOptions,
): { cell: number; similarity: number } {
  // A good first guess lets most other cells be ruled out early.
  const correlations = solved.map((tile) => histogramCorrelation(wanted, tile));
  const guess = correlations.indexOf(Math.max(...correlations));
  let best = { cell: guess, similarity: tileSimilarity(wanted, solved[guess], options) };
  solved.forEach((tile, cell) => {
    if (cell === guess) return;
    const similarity = tileSimilarity(wanted, tile, options, best.similarity - TIE);
    const lead = similarity - best.similarity;
    if (lead > TIE || (lead >= -TIE && stepsTo(cell) < stepsTo(best.cell))) {
      best = { cell, similarity };
    }
  });
  return best;
}

function countWithTrueNeighbours(matches: readonly TileMatch[], cols: number): number {
  const keeps = (first: number, second: number): boolean => {
    const [a, b] = [matches[first], matches[second]];
    return a.distance !== null && b.distance !== null && b.cell - a.cell === second - first &&
      stepsBetween(a.cell, b.cell, cols) === 1;
  };
  return matches.filter(({ distance }, home) =>
    distance !== null && [home - cols, home - 1, home + 1, home + cols]
      .filter((next) => next in matches && stepsBetween(home, next, cols) === 1)
      .every((next) => keeps(home, next))
  ).length;
}

/** Both sets are pictures of one size in RGB, cut alike. Among equally alike tiles, the nearest wins. */
export function partialCredit(original: TileSet, solved: TileSet, options: CreditOptions): Credit {
  const { similarity_threshold, partial_credit, neighborhood } = options;
  const cells = Array.from({ length: countTiles(original) }, (_, cell) => cell);
  const solvedTraits = cells.map((cell) => traitsOf(tileAt(solved, cell)));
  const matches = cells.map((home): TileMatch => {
    const stepsTo = (cell: number): number => stepsBetween(home, cell, original.cols);
    const match = findTile(traitsOf(tileAt(original, home)), stepsTo, solvedTraits, options);
    if (match.similarity < similarity_threshold - TIE) {
      return { ...match, distance: null, credit: 0 };
    }
    const distance = stepsTo(match.cell);
    const credit = distance === 0 ? 1 : distance <= neighborhood ? partial_credit / distance : 0;
    return { ...match, distance, credit };
  });
  return {
    matches,
    exact: matches.filter(({ distance }) => distance === 0).length,
    partial: matches.filter(({ distance }) => distance && distance <= neighborhood).length,
    relative: countWithTrueNeighbours(matches, original.cols),
    accuracy: matches.reduce((sum, { credit }) => sum + credit, 0) / matches.length,
  };
}

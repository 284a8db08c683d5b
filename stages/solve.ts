/**
 * The `solve` stage. No input of it can carry a reference or an answer, and filtered tiles only
 * ever reach the cost: the picture is drawn from `tiles`.
 */

import { encodePng } from "../image/codecs/encode_png.ts";
import { drawContours } from "../image/contour_set.ts";
import { formatGrid } from "../image/grid.ts";
import { assemble } from "../image/placement.ts";
import { countTiles, type TileSet } from "../image/tile_set.ts";
import { defineStage, type Stage } from "../runner/stage.ts";
import { solveTiles } from "../solvers/jigsaw/solve_tiles.ts";
import { SOLUTION, TILES } from "./artifact_types.ts";
import { CONTOURS, EDGE_MAPS, FILTERED_TILES, MASKS } from "./filtering/artifact_types.ts";
import { formatSolution } from "./formats/solution_file.ts";
import { effectiveParams, partsOf, SOLVE_PARAMS, type SolveParams } from "./solve_params.ts";

/** Inputs may come from different `split` nodes, which nothing else would notice. */
function checkSameCut(tiles: TileSet, others: Record<string, TileSet | undefined>): void {
  for (const [name, other] of Object.entries(others)) {
    if (!other) continue;
    const alike = formatGrid(other) === formatGrid(tiles) &&
      countTiles(other) === countTiles(tiles);
    if (alike && other.width * tiles.height === other.height * tiles.width) continue;
    const describe = (set: TileSet): string =>
      `${formatGrid(set)} tiles of ${set.width}x${set.height} px`;
    throw new Error(
      `its input "${name}" has ${describe(other)}, but "tiles" has ${describe(tiles)}. ` +
        "Make both of the same split",
    );
  }
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}

const solve: Stage = defineStage({
  summary: "Finds where each tile belongs.",
  module: import.meta.url,
  params: SOLVE_PARAMS,
  inputs: {
    tiles: { types: [TILES], otherwise: "upstream" },
    pixels: { types: [FILTERED_TILES], optional: true },
    edges: { types: [EDGE_MAPS], optional: true },
    mask: { types: [MASKS], optional: true },
    contours: { types: [CONTOURS], optional: true },
  },
  outputs: { solution: SOLUTION },
  random: true,
  exportsByDefault: true,
  resolve: effectiveParams,
  uses: (params) => Object.values(partsOf(params)).map(({ module }) => module),
  run({ tiles, pixels, edges, mask, contours }, params: SolveParams, context) {
    const { time_limit = Infinity } = params;
    const deadline = performance.now() + 1000 * time_limit;
    let cutShort = false;
    const parts = partsOf(params);
    const lines = { edges, mask, contours: contours && drawContours(contours) };
    checkSameCut(tiles, { pixels, ...lines });
    if ((edges || mask || contours) && !parts.cost.readsLines) {
      context.note(`the ${params.cost} cost does not use the inputs edges, mask and contours`);
    }
    const { placement, confidence, fitness } = solveTiles(tiles, {
      ...parts,
      params,
      pixels,
      lines,
      seed: context.seed,
      twinSeed: context.taskSeed,
      shouldStop: time_limit < Infinity
        ? () => cutShort ||= performance.now() > deadline
        : undefined,
    });
    if (cutShort) {
      context.note(`the time limit of ${time_limit} s cut the search short, so it is not cached`);
      context.doNotCache();
    }
    const solution = {
      ...placement,
      tile: { width: tiles.width, height: tiles.height },
      confidence: rounded(confidence),
      fitness: fitness && { best: fitness.best.map(rounded), mean: fitness.mean.map(rounded) },
      cut_short: cutShort || undefined,
    };
    return { solution };
  },
  files: async ({ solution }, { tiles }) => ({
    ".png": await encodePng(assemble(tiles, solution)),
    ".json": formatSolution(solution, { answer: false }),
  }),
});

export default solve;

/** The `solve` stage. No input of it can carry a reference or an answer. */

import { encodePng } from "../image/codecs/encode_png.ts";
import { assemble } from "../image/placement.ts";
import { defineStage, type Stage } from "../runner/stage.ts";
import { solveTiles } from "../solvers/jigsaw/solve_tiles.ts";
import { SOLUTION, TILES } from "./artifact_types.ts";
import { formatSolution } from "./formats/solution_file.ts";
import { effectiveParams, partsOf, SOLVE_PARAMS } from "./solve_params.ts";

const solve: Stage = defineStage({
  summary: "Finds where each tile belongs.",
  module: import.meta.url,
  params: SOLVE_PARAMS,
  inputs: { tiles: { types: [TILES], otherwise: "upstream" } },
  outputs: { solution: SOLUTION },
  random: true,
  exportsByDefault: true,
  resolve: effectiveParams,
  uses: (params) => Object.values(partsOf(params)).map(({ module }) => module),
  run({ tiles }, params, { seed, taskSeed }) {
    const solved = solveTiles(tiles, { ...partsOf(params), params, seed, twinSeed: taskSeed });
    const tile = { width: tiles.width, height: tiles.height };
    const confidence = Number(solved.confidence.toFixed(4));
    return { solution: { ...solved.placement, tile, confidence } };
  },
  files: async ({ solution }, { tiles }) => ({
    ".png": await encodePng(assemble(tiles, solution)),
    ".json": formatSolution(solution, { answer: false }),
  }),
});

export default solve;

/**
 * The `solve` stage. No input of it can carry a reference or an answer, and filtered tiles only
 * ever reach the cost: the picture is drawn from `tiles`.
 */

import { encodePng } from "../image/codecs/encode_png.ts";
import { drawContours } from "../image/contour_set.ts";
import { assemble } from "../image/placement.ts";
import { defineStage, type Files, type Stage } from "../runner/stage.ts";
import { solveHeap, solveTiles } from "../solvers/jigsaw/solve_tiles.ts";
import { parseModel } from "../solvers/seams/learned/model.ts";
import { SOLUTION, TILES } from "./artifact_types.ts";
import { CONTOURS, EDGE_MAPS, FILTERED_TILES, MASKS } from "./filtering/artifact_types.ts";
import { formatSolution, withTileNames } from "./formats/solution_file.ts";
import { effectiveParams, partsOf, SOLVE_PARAMS, type SolveParams } from "./solve_params.ts";
import { checkPuzzle, checkSameCut } from "./solving/check_puzzle.ts";
import { notesOn, solutionOf } from "./solving/describe_solution.ts";
import { resolvePins } from "./solving/pins.ts";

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
  fileParams: ["model"],
  resolve: effectiveParams,
  uses: (params) => Object.values(partsOf(params)).map(({ module }) => module),
  run({ tiles, pixels, edges, mask, contours }, params: SolveParams, context) {
    const { time_limit = Infinity } = params;
    const deadline = performance.now() + 1000 * time_limit;
    let cutShort = false;
    const parts = partsOf(params);
    const lines = { edges, mask, contours: contours && drawContours(contours) };
    checkPuzzle(tiles, params);
    checkSameCut(tiles, { pixels, ...lines });
    if ((edges || mask || contours) && !parts.cost.readsLines) {
      context.note(`the ${params.cost} cost does not use the inputs edges, mask and contours`);
    }
    const model = params.model === undefined ? undefined : context.file("model");
    const options = {
      ...parts,
      params,
      pixels,
      lines,
      model: model && parseModel(model),
      rotations: params.rotations,
      pins: resolvePins(params.pins ?? [], tiles),
      // A margin in log odds means nothing to the other costs.
      triesGivenOrder: parts.cost.knowsBorders,
      seed: context.seed,
      twinSeed: context.taskSeed,
      shouldStop: time_limit < Infinity
        ? () => cutShort ||= performance.now() > deadline
        : undefined,
    };
    const solved = params.mixed
      ? solveHeap(tiles, params.pictures, options)
      : [solveTiles(tiles, options)];
    notesOn(solved, tiles, params).forEach(context.note);
    if (cutShort) {
      context.note(`the time limit of ${time_limit} s cut the search short, so it is not cached`);
      context.doNotCache();
    }
    const pictures = solved
      .map((picture) => ({
        ...solutionOf(picture, tiles, params),
        cut_short: cutShort || undefined,
      }));
    return { solution: params.mixed ? { ...pictures[0], pictures } : pictures[0] };
  },
  async files({ solution }, { tiles }, params: SolveParams) {
    const files: Files = {};
    for (const [index, picture] of (solution.pictures ?? [solution]).entries()) {
      const suffix = solution.pictures ? `-${index + 1}` : "";
      files[`${suffix}.png`] = await encodePng(assemble(tiles, picture));
      files[`${suffix}.json`] = formatSolution(picture, { answer: false });
      if (!params.animate) continue;
      const { animatePlacement } = await import("../image/codecs/animate_placement.ts");
      files[`${suffix}.gif`] = await animatePlacement(tiles, picture);
    }
    return files;
  },
  addNames: withTileNames,
});

export default solve;

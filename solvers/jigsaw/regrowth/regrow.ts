/** The main loop of the search, and when it ends. */

import { ALONE, percent } from "../../crew.ts";
import type { Board } from "../board.ts";
import type { SearchProblem } from "../search.ts";
import { evidenceOf } from "../weigh_evidence.ts";
import { Lanes } from "./lanes.ts";
import { puzzleOf } from "./layout.ts";
import { REPERTOIRE, Rota } from "./repertoire.ts";
import { Workshop } from "./workshop.ts";

/** The budget at an effort of 1, in steps for any puzzle and for each tile. */
const BASE_STEPS = 3_000_000, TILE_STEPS = 4000;
/** The search also ends after this many steps for each unit of doubt without a gain that counts. */
const PATIENCE = 800;
/** A hole could be anywhere, and shows in no regret. */
const HOLE_DOUBT = 5;
const LEAST_GAIN = 0.5;
/** Above this much doubt, there is always a little to gain, so a gain must be more to count. */
const GREAT_DOUBT = 1500;
/** From this many tiles on, the search runs in lanes. */
const MANY_TILES = 3000;

/** The best board found. */
export function regrow(problem: SearchProblem, effort: number): Board {
  const { table, grid, pins, random, crew = ALONE, shouldStop, onImprovement } = problem;
  const workshop = new Workshop(puzzleOf(evidenceOf(table, grid, crew), grid, pins));
  const { layout, doubts } = workshop;
  crew.tell("placing tiles");
  workshop.begin(random);
  onImprovement?.(layout.board);
  const lanes = table.tiles >= MANY_TILES && doubts.count > 0 && new Lanes(workshop, crew);
  const rota = new Rota(layout.board.length);
  const budget = effort * (BASE_STEPS + TILE_STEPS * table.tiles);
  let lastGain = { steps: workshop.steps, total: layout.total };
  while (doubts.count > 0 && workshop.steps < budget && !shouldStop?.()) {
    const { steps } = workshop, { total } = layout;
    const doubt = doubts.weight + HOLE_DOUBT * (layout.board.length - table.tiles);
    if (steps - lastGain.steps >= PATIENCE * effort * doubt) break;
    const move = rota.next();
    if (lanes) lanes.play(move, random);
    else workshop.attempt(REPERTOIRE[move].move, random);
    if (lanes) rota.judge(move, layout.total < total - LEAST_GAIN);
    rota.charge(move, workshop.steps - steps);
    if (layout.total !== total) doubts.survey(layout);
    if (
      layout.total > lastGain.total - LEAST_GAIN - (doubt / GREAT_DOUBT) * (doubt / GREAT_DOUBT)
    ) continue;
    lastGain = { steps: workshop.steps, total: layout.total };
    onImprovement?.(layout.board);
    crew.tell(`mending ${doubts.count} doubtful cells, at most ${percent(workshop.steps, budget)}`);
  }
  return layout.board;
}

/**
 * Sharpens the odds of seams by belief propagation round loops of four tiles.
 *
 * A true seam closes a loop on each of its ends: the tile beside one of its tiles, and the tile
 * beside the other, fit each other too. A false seam rarely does. Passing this evidence round a few
 * times puts most true neighbours first even where the costs alone rank half of them wrongly.
 */

import { type Crew, percent } from "../crew.ts";
import { opposite } from "../seams/seam_table.ts";
import { EMPTY } from "./board.ts";
import { claimOf, claimOfBorder, CLOSE, COMPETE, PART_SIDES } from "./loops/messages.ts";
import { PASS_MESSAGES, TELL } from "./loops/messages.ts";
import { halfOf, SUPPORT, type Web, webOf } from "./loops/web.ts";
import type { Contest } from "./odds/balance.ts";

/** A seam is settled if both its sides are this sure of it, and both its loops this well closed. */
const SURE = 0.99, CLOSED = 0.3;
const STEPS = [TELL, CLOSE, COMPETE, COMPETE + 1, COMPETE + 2, COMPETE + 3];

/** For each `pose * 4 + side`, the neighbour that the loops favour, and its probability. */
export interface LoopBeliefs {
  readonly neighbours: Int32Array;
  readonly chances: Float32Array;
  /** 0 where that seam is settled, and else 1. */
  readonly open: Uint8Array;
  /** The probability of any one seam. */
  chanceOf(pose: number, side: number, other: number): number;
}

/**
 * `seams` have calibrated costs, and `alone` is each side's cost for having no neighbour. A side
 * that is not among `sides` has one seam, which is taken as true.
 */
export function loopBeliefs(
  { sides, seams }: Contest,
  alone: Float32Array,
  { passes, crew }: { passes: number; crew: Crew },
): LoopBeliefs {
  const web = webOf(seams, alone, sides);
  const run = crew.enlist(PASS_MESSAGES, web);
  for (let pass = 0; pass < passes; pass++) {
    crew.tell(`closing loops, ${percent(pass, passes)}`);
    for (const step of STEPS) run(Math.ceil(sides.length / PART_SIDES), step);
  }
  return beliefsIn(web);
}

function beliefsIn({ sides, starts, ends, poses, records, seams, borders }: Web): LoopBeliefs {
  const neighbours = new Int32Array(sides).fill(EMPTY);
  const chances = new Float32Array(sides), totals = new Float64Array(sides);
  const sure = new Uint8Array(sides);
  for (let side = 0; side < sides; side++) {
    let total = claimOfBorder(borders, side), most = 0, support = 0;
    for (let link = starts[side]; link < ends[side]; link++) {
      const claim = claimOf(seams, records[link], halfOf(side));
      total += claim;
      if (claim <= most) continue;
      most = claim;
      neighbours[side] = poses[link];
      support = Math.min(seams[records[link] + SUPPORT], seams[records[link] + SUPPORT + 1]);
    }
    totals[side] = total;
    chances[side] = most / total;
    sure[side] = +(chances[side] > SURE && support > CLOSED);
  }
  const open = sure.map((isSure, side) => {
    const facing = neighbours[side] * 4 + opposite(side & 3);
    return +!(isSure && sure[facing] && neighbours[facing] === side >> 2);
  });
  const chanceOf = (pose: number, facing: number, other: number): number => {
    const side = pose * 4 + facing;
    for (let link = starts[side]; link < ends[side]; link++) {
      if (poses[link] === other) return claimOf(seams, records[link], halfOf(side)) / totals[side];
    }
    return 0;
  };
  return { neighbours, chances, open, chanceOf };
}

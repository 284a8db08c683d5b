/**
 * Completes a partial board, always filling the free spot whose best tile is most clearly right.
 * Doubtful spots wait until they have more neighbours and fewer tiles compete for them.
 */

import type { Grid } from "../../../image/grid.ts";
import type { Random } from "../../random.ts";
import { opposite } from "../../seams/seam_table.ts";
import { type Board, EMPTY } from "../board.ts";
import type { SeamOdds } from "../seam_odds.ts";
import { Frame } from "./frame.ts";
import { SlotQueue } from "./slot_queue.ts";

/** How many free candidates each placed neighbour puts forward. */
const OFFERS = 4;
/** The cost of a seam at which it is as likely that the right tile is not on offer. */
const DOUBT = 5;
/** Added to a spot's priority for each placed neighbour. */
const NEIGHBOUR_BONUS = 1;
/** How many free tiles a spot tries once its neighbours have no offers left. */
const MOST_SCANNED = 256;
/** The merit of the last tile to be placed, where the first has 1 more. */
const MERIT_FLOOR = 0.3;
/** The priority of a spot that has no offers. */
const LAST = -1e9;

/** For each `pose * 4 + side`, a neighbour to favour or EMPTY, and by how much. */
export interface Guide {
  readonly neighbours: Int32Array;
  readonly bonuses: Float32Array;
}

/** How one growth differs from the next. */
export interface GrowthOptions {
  /** Whether the starting tiles keep their cells, rather than just their places among themselves. */
  readonly fixed: boolean;
  readonly guide?: Guide;
  /**
   * Rows and columns by which a floating picture may outgrow its grid, so that a stray tile cannot
   * push it off its place. What sticks out is then cut off and placed again. Default: 0.
   */
  readonly leeway?: number;
  /** The most that chance adds to a tile's cost at a spot. */
  readonly noise: number;
}

/** Grows boards for one puzzle, and reuses its memory between them. */
export class Grower {
  /** How many times a tile was tried at a spot, which is what the search's budget counts. */
  steps = 0;
  readonly #odds: SeamOdds;
  readonly #random: Random;
  readonly #turnBits: number;
  readonly #frame: Frame;
  readonly #queue: SlotQueue;
  readonly #choices: Int32Array;
  /** The tiles not yet placed come first in `#tiles`; `#ranks` is its inverse. */
  readonly #tiles: Int32Array;
  readonly #ranks: Int32Array;
  #free = 0;
  #options: GrowthOptions = { fixed: false, noise: 0 };
  // The spot being weighed: its neighbours, its borders and the two best poses so far.
  readonly #around: Int32Array = new Int32Array(4);
  #borders = 0;
  #best = EMPTY;
  #bestCost = 0;
  #secondCost = 0;
  readonly #triedAt: Int32Array;
  #weighing = 0;

  constructor(odds: SeamOdds, grid: Grid, random: Random) {
    const { tiles, turns } = odds.table;
    this.#odds = odds;
    this.#random = random;
    this.#turnBits = turns >> 1;
    this.#frame = new Frame(grid, turns);
    this.#queue = new SlotQueue(this.#frame.poses.length);
    this.#choices = new Int32Array(this.#frame.poses.length);
    this.#tiles = Int32Array.from({ length: tiles }, (_, tile) => tile);
    this.#ranks = this.#tiles.slice();
    this.#triedAt = new Int32Array(tiles * turns);
  }

  /** A board with every tile, grown from `start`, which must hold at least one. */
  grow(start: Board, options: GrowthOptions): Board {
    const frame = this.#frame, queue = this.#queue;
    this.#options = options;
    this.#free = this.#tiles.length;
    queue.clear();
    frame.clear(options.fixed, options.leeway ?? 0);
    for (let cell = 0; cell < start.length; cell++) {
      if (start[cell] !== EMPTY) this.#place(frame.spotOf(cell), start[cell]);
    }
    for (let cell = 0; cell < start.length; cell++) {
      if (start[cell] !== EMPTY) this.#weighAround(frame.spotOf(cell));
    }
    this.steps += start.length >> 1;
    while (this.#free > 0) {
      const spot = queue.pop();
      const pose = this.#choices[spot];
      if (!frame.allows(spot)) continue;
      if (pose === EMPTY || !this.#isFree(pose)) {
        this.#weigh(spot, pose === EMPTY);
      } else {
        this.#place(spot, pose);
        this.#weighAround(spot);
      }
    }
    const board = frame.toBoard();
    return options.leeway ? this.grow(board, { ...options, fixed: true, leeway: 0 }) : board;
  }

  #isFree(pose: number): boolean {
    return this.#ranks[pose >> this.#turnBits] < this.#free;
  }

  #place(spot: number, pose: number): void {
    const tile = pose >> this.#turnBits;
    const rank = this.#ranks[tile];
    const last = this.#tiles[--this.#free];
    this.#ranks[this.#tiles[rank] = last] = rank;
    this.#ranks[this.#tiles[this.#free] = tile] = this.#free;
    // Tiles that are placed earlier are surer.
    this.#frame.put(spot, pose, MERIT_FLOOR + this.#free / this.#tiles.length);
  }

  #weighAround(spot: number): void {
    const frame = this.#frame;
    for (let side = 0; side < 4; side++) {
      const next = spot + frame.steps[side];
      if (frame.poses[next] === EMPTY && frame.allows(next)) this.#weigh(next, false);
    }
  }

  /** Chooses a pose for a spot and queues it. A spot with no offers waits, and then scans. */
  #weigh(spot: number, scan: boolean): void {
    const frame = this.#frame;
    let neighbours = 0;
    this.#borders = 0;
    for (let side = 0; side < 4; side++) {
      const next = spot + frame.steps[side];
      this.#around[side] = frame.poses[next];
      if (frame.poses[next] !== EMPTY) neighbours++;
      else if (!frame.allows(next)) this.#borders |= 1 << side;
    }
    this.#weighing++;
    this.#best = EMPTY;
    this.#bestCost = this.#secondCost = Infinity;
    if (scan) this.#tryFreeTiles();
    else this.#tryOffers();
    this.#choices[spot] = this.#best;
    const margin = Math.min(this.#secondCost, DOUBT * neighbours) - this.#bestCost;
    this.#queue.set(spot, this.#best === EMPTY ? LAST : margin + NEIGHBOUR_BONUS * neighbours);
  }

  #tryOffers(): void {
    const { candidates, listLength } = this.#odds;
    const { guide } = this.#options;
    for (let side = 0; side < 4; side++) {
      if (this.#around[side] === EMPTY) continue;
      const facing = this.#around[side] * 4 + opposite(side);
      const favourite = guide ? guide.neighbours[facing] : EMPTY;
      if (favourite !== EMPTY && this.#isFree(favourite)) this.#try(favourite);
      for (let rank = 0, offers = 0; rank < listLength && offers < OFFERS; rank++) {
        const pose = candidates[facing * listLength + rank];
        if (!this.#isFree(pose)) continue;
        this.#try(pose);
        offers++;
      }
    }
  }

  #tryFreeTiles(): void {
    const first = this.#random.below(this.#free);
    for (let index = 0; index < Math.min(this.#free, MOST_SCANNED); index++) {
      const tile = this.#tiles[(first + index) % this.#free];
      for (let turn = 0; turn < 1 << this.#turnBits; turn++) {
        this.#try(tile << this.#turnBits | turn);
      }
    }
  }

  #try(pose: number): void {
    if (this.#triedAt[pose] === this.#weighing) return;
    this.#triedAt[pose] = this.#weighing;
    this.steps++;
    const { guide, noise } = this.#options;
    let cost = noise > 0 ? noise * (this.#random.next() - 0.5) : 0;
    for (let side = 0; side < 4; side++) {
      const other = this.#around[side];
      if (other !== EMPTY) {
        cost += this.#odds.cost(pose, side, other);
        if (guide?.neighbours[pose * 4 + side] === other) cost -= guide.bonuses[pose * 4 + side];
      } else if (this.#borders & 1 << side) {
        cost += this.#odds.border(pose, side);
      }
    }
    if (cost < this.#bestCost) {
      this.#secondCost = this.#bestCost;
      this.#bestCost = cost;
      this.#best = pose;
    } else if (cost < this.#secondCost) {
      this.#secondCost = cost;
    }
  }
}

/**
 * The kernel-growing crossover (Sholomon, David and Netanyahu, "A genetic algorithm-based solver
 * for very large jigsaw puzzles", CVPR 2013). The child inherits seams rather than cells, so a
 * part that is right but lies in the wrong place is passed on whole.
 */

import type { Random } from "../../../../platform/pure/random.ts";
import { type Board, EMPTY, neighbourCells } from "../../board.ts";
import { findBuddies } from "../find_buddies.ts";
import { Patch } from "../patch.ts";
import type { SearchProblem } from "../search.ts";
import type { Crossover } from "./order_crossover.ts";

/** Numbers that are taken out in random order. */
class Bag {
  size = 0;
  readonly #numbers: Int32Array;

  constructor(capacity: number) {
    this.#numbers = new Int32Array(capacity);
  }

  add(number: number): void {
    this.#numbers[this.size++] = number;
  }

  take(random: Random): number {
    const numbers = this.#numbers, at = random.below(this.size), taken = numbers[at];
    numbers[at] = numbers[--this.size];
    return taken;
  }
}

function areEqual(first: Board, second: Board): boolean {
  for (let cell = 0; cell < first.length; cell++) if (first[cell] !== second[cell]) return false;
  return true;
}

/** It is a class, since V8 would compile closures anew for nearly every puzzle. */
class KernelGrower {
  readonly #problem: SearchProblem;
  readonly #cells: Int32Array;
  readonly #buddies: Int32Array;
  readonly #blank: Patch;
  readonly #patch: Patch;
  /** For each `tile * 4 + side`, the neighbour that it has in that parent. */
  readonly #byMother: Int32Array;
  readonly #byFather: Int32Array;
  readonly #spotOf: Int32Array;
  /** These two hold the sides of placed tiles that offer a neighbour, each as `tile * 4 + side`. */
  readonly #agreed: Bag;
  readonly #ofBuddies: Bag;
  readonly #openSpots: Bag;

  constructor(problem: SearchProblem) {
    this.#problem = problem;
    this.#cells = neighbourCells(problem.grid);
    this.#buddies = findBuddies(problem.table);
    this.#blank = new Patch(problem.grid);
    this.#patch = new Patch(problem.grid);
    const sides = this.#cells.length;
    this.#byMother = new Int32Array(sides);
    this.#byFather = new Int32Array(sides);
    this.#spotOf = new Int32Array(problem.table.tiles);
    this.#agreed = new Bag(sides);
    this.#ofBuddies = new Bag(sides);
    this.#openSpots = new Bag(sides);
  }

  cross(mother: Board, father: Board): Board {
    this.#agreed.size = this.#ofBuddies.size = this.#openSpots.size = 0;
    this.#readNeighbours(mother, this.#byMother);
    if (areEqual(mother, father)) {
      this.#drawAsIfGrown();
      return mother.slice();
    }
    this.#readNeighbours(father, this.#byFather);
    return this.#grow();
  }

  #grow(): Board {
    const { table, random } = this.#problem, patch = this.#patch.copy(this.#blank);
    const agreed = this.#agreed, ofBuddies = this.#ofBuddies;
    this.#place(patch.centre, random.below(table.tiles));
    while (patch.size < table.tiles) {
      const offers = agreed.size > 0 ? agreed : ofBuddies;
      if (offers.size > 0) {
        const at = offers.take(random), spot = patch.beside(this.#spotOf[at >> 2], at & 3);
        const tile = offers === agreed ? this.#byMother[at] : this.#buddies[at];
        if (!patch.used[tile] && patch.isOpen(spot)) this.#place(spot, tile);
      } else {
        const spot = this.#openSpots.take(random);
        if (patch.isOpen(spot)) this.#place(spot, patch.cheapestAt(table, spot));
      }
    }
    return patch.toBoard();
  }

  /**
   * The child of equal parents, which most are after a few generations, is their copy. This draws
   * the random numbers that growing it would, so that the short cut changes no result.
   */
  #drawAsIfGrown(): void {
    const { table: { tiles }, random } = this.#problem;
    const used = this.#patch.used.fill(0), offers = this.#agreed, neighbours = this.#byMother;
    for (let placed = 1, tile = random.below(tiles); placed < tiles; placed++) {
      used[tile] = 1;
      for (let at = 4 * tile; at < 4 * tile + 4; at++) {
        if (neighbours[at] !== EMPTY && !used[neighbours[at]]) offers.add(neighbours[at]);
      }
      while (used[tile]) tile = offers.take(random);
    }
  }

  #readNeighbours(board: Board, neighbours: Int32Array): void {
    const cells = this.#cells;
    for (let at = 0; at < cells.length; at++) {
      neighbours[board[at >> 2] * 4 + (at & 3)] = cells[at] === EMPTY ? EMPTY : board[cells[at]];
    }
  }

  #place(spot: number, tile: number): void {
    const patch = this.#patch;
    patch.put(spot, tile);
    this.#spotOf[tile] = spot;
    for (let side = 0, at = tile * 4; side < 4; side++, at++) {
      const next = patch.beside(spot, side);
      if (!patch.isOpen(next)) continue;
      this.#openSpots.add(next);
      const mothers = this.#byMother[at], fathers = this.#byFather[at], buddy = this.#buddies[at];
      if (mothers !== EMPTY && mothers === fathers) this.#agreed.add(at);
      else if (buddy !== EMPTY && (buddy === mothers || buddy === fathers)) this.#ofBuddies.add(at);
    }
  }
}

/**
 * Grows from a random tile. A seam that both parents have comes first, then one of best buddies
 * that either has, and else the tile that fits a random open spot best.
 */
export function kernelCrossover(problem: SearchProblem): Crossover {
  const grower = new KernelGrower(problem);
  return grower.cross.bind(grower);
}

/** The anytime solver: a valid solution at once, then shorter ones, and at last a proof. */

import type { Board } from "./board.ts";
import { Budget, SearchEnded } from "./budget.ts";
import type { Heuristic } from "./heuristics/heuristic.ts";
import { LinearConflict } from "./heuristics/linear_conflict.ts";
import { PatternHeuristic } from "./heuristics/pattern_heuristic.ts";
import { TileDistance } from "./heuristics/tile_distance.ts";
import { pathToMoves } from "./moves.ts";
import { type Puzzle, toPuzzle } from "./puzzle.ts";
import { construct } from "./search/constructive.ts";
import {
  type HeuristicName,
  resolveOptions,
  type SearchOptions,
  type Settings,
} from "./search_options.ts";
import type { BoardSolution, Ending, SolveBoardProgress, SolveBoardResult } from "./solution.ts";
import { checkSolvable } from "./solvability.ts";
import { Standing } from "./standing.ts";
import { Strategy } from "./strategy.ts";
import type { TableSet } from "./tables/partitions.ts";
import type { TableLibrary } from "./tables/table_library.ts";

/** What the solver needs from the world outside. */
export interface Surroundings {
  readonly library: TableLibrary;
  /** Called with the first solution and with each shorter one. */
  readonly onSolution?: (solution: BoardSolution) => void;
  readonly onProgress?: (progress: SolveBoardProgress) => void;
  /** Asked very often. An answer ends the search for that reason. */
  readonly shouldStop?: () => "aborted" | "time-limit" | undefined;
}

/** Within a long pass, progress is reported after this many nodes. */
const REPORT_EVERY = 2e6;

/** Solves a board on this thread. Throws a `BoardError` for a bad or unsolvable one. */
export function solve(
  board: Board,
  options: SearchOptions,
  outside: Surroundings,
): SolveBoardResult {
  checkSolvable(board, options.goal);
  return new Solver(toPuzzle(board, options.goal), resolveOptions(board, options), outside).run();
}

class Solver {
  readonly #budget: Budget;
  readonly #standing: Standing;
  #announcedLength = Infinity;
  #reportedNodes = 0;

  constructor(
    readonly puzzle: Puzzle,
    readonly settings: Settings,
    readonly outside: Surroundings,
  ) {
    this.#budget = new Budget(settings.maxNodes, () => this.#checkIn());
    // With this fallback in hand, any search may be cut short at any moment.
    const fallback = construct(puzzle, 0, this.#budget);
    const lowerBound = new LinearConflict(puzzle).reset(puzzle.tiles);
    this.#standing = new Standing(fallback, lowerBound, settings, () => {
      this.#announce();
      this.#report();
    });
  }

  run(): SolveBoardResult {
    let ending: Ending = "finished";
    try {
      const makeHeuristic = this.#heuristic.bind(this);
      new Strategy(this.puzzle, this.settings, this.#standing, this.#budget, makeHeuristic).run();
    } catch (error) {
      if (!(error instanceof SearchEnded)) throw error;
      ending = error.ending;
    }
    this.#announce();
    return { ...this.#solution(), ending };
  }

  #solution(): BoardSolution {
    const { path, length, lowerBound } = this.#standing;
    const moves = pathToMoves(this.puzzle, path);
    return { moves, length, optimal: length === lowerBound, lowerBound, nodes: this.#budget.nodes };
  }

  #announce(): void {
    if (this.#standing.length >= this.#announcedLength) return;
    this.#announcedLength = this.#standing.length;
    this.outside.onSolution?.(this.#solution());
  }

  #report(): void {
    const { length, lowerBound } = this.#standing;
    const nodes = this.#reportedNodes = this.#budget.nodes;
    this.outside.onProgress?.({ kind: "search", lowerBound, length, nodes });
  }

  #checkIn(): void {
    const ending = this.outside.shouldStop?.();
    if (ending) throw new SearchEnded(ending);
    if (this.#budget.nodes - this.#reportedNodes >= REPORT_EVERY) this.#report();
  }

  #heuristic(name: HeuristicName, tables: TableSet): Heuristic {
    const { puzzle, outside } = this;
    if (name === "hamming") return new TileDistance(puzzle, 1);
    if (name === "manhattan") return new TileDistance(puzzle);
    if (name === "linear-conflict") return new LinearConflict(puzzle);
    return new PatternHeuristic(puzzle, tables, outside.library, (table, fraction) => {
      outside.onProgress?.({ kind: "table", table, fraction });
      if (fraction < 1) this.#checkIn();
    });
  }
}

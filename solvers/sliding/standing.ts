/** The two ends between which the optimum lies: the best solution so far and a proven bound. */

import { SearchEnded } from "./budget.ts";
import type { Path } from "./puzzle.ts";

/** What a caller is content with, short of a proven optimum. */
export interface Ambition {
  readonly goodEnough: number;
  readonly weight: number;
}

/** Searches report here. It throws `SearchEnded` as soon as there is no need for more. */
export class Standing {
  #path: Path;
  #lowerBound: number;
  readonly #ambition: Ambition;
  readonly #onChange: () => void;

  constructor(path: Path, lowerBound: number, ambition: Ambition, onChange: () => void) {
    this.#path = path;
    this.#lowerBound = lowerBound;
    this.#ambition = ambition;
    this.#onChange = onChange;
  }

  get path(): Path {
    return this.#path;
  }

  get length(): number {
    return this.#path.length;
  }

  get lowerBound(): number {
    return this.#lowerBound;
  }

  /** Takes note of a solution, which need not be an improvement. */
  offer(path: Path): void {
    if (path.length < this.length) this.#path = path;
    this.#review();
  }

  /** Takes note that no solution is shorter than `bound`. */
  prove(bound: number): void {
    this.#lowerBound = Math.max(this.#lowerBound, bound);
    this.#review();
  }

  #review(): void {
    this.#onChange();
    if (this.length === this.#lowerBound) throw new SearchEnded("optimal");
    const { goodEnough, weight } = this.#ambition;
    // Dividing, as IDA* does, makes both round alike when a length is exactly at the limit.
    if (this.length <= goodEnough || this.length / weight <= this.#lowerBound) {
      throw new SearchEnded("good-enough");
    }
  }
}

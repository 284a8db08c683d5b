/**
 * A canvas on which a picture can grow in any direction. Only the extent of what has been placed
 * is limited, so nobody has to know in advance where in the picture the first tile belongs.
 */

import type { Grid } from "../../../image/grid.ts";
import { BOTTOM, LEFT, RIGHT } from "../../seams/seam_table.ts";
import { type Board, EMPTY, stepAcross } from "../board.ts";

/** The placed poses and the rectangle around them. A spot is an index into the canvas. */
export class Frame {
  readonly poses: Int32Array;
  /** How far a step across each side moves a spot. */
  readonly steps: Int32Array;
  readonly #grid: Grid;
  readonly #width: number;
  readonly #origin: number;
  /** With quarter turns, the picture may grow lying on its side. */
  readonly #mayLieDown: boolean;
  #top = 0;
  #bottom = 0;
  #left = 0;
  #right = 0;

  constructor(grid: Grid, turns: number) {
    this.#grid = grid;
    this.#mayLieDown = turns === 4;
    const longer = Math.max(grid.rows, grid.cols);
    const [down, across] = this.#mayLieDown ? [longer, longer] : [grid.rows, grid.cols];
    this.#width = 3 * across + 2;
    this.#origin = (down + 1) * this.#width + across + 1;
    this.poses = new Int32Array((3 * down + 2) * this.#width).fill(EMPTY);
    this.steps = Int32Array.from({ length: 4 }, (_, side) => stepAcross(side, this.#width));
  }

  /** Empties the canvas. A `fixed` frame has its extent where the grid's cells are. */
  clear(fixed: boolean): void {
    for (let row = this.#top; row <= this.#bottom; row++) {
      this.poses.fill(EMPTY, row * this.#width + this.#left, row * this.#width + this.#right + 1);
    }
    this.#top = this.#left = this.poses.length;
    this.#bottom = this.#right = 0;
    if (!fixed) return;
    this.#include(this.spotOf(0));
    this.#include(this.spotOf(this.#grid.rows * this.#grid.cols - 1));
  }

  /** Where a cell of the starting board lies. */
  spotOf(cell: number): number {
    const { cols } = this.#grid;
    return this.#origin + (cell / cols | 0) * this.#width + cell % cols;
  }

  put(spot: number, pose: number): void {
    this.poses[spot] = pose;
    this.#include(spot);
  }

  /** Whether the picture would still fit its grid with a tile at `spot`. */
  allows(spot: number): boolean {
    const { rows, cols } = this.#grid;
    const row = spot / this.#width | 0, col = spot - row * this.#width;
    const height = Math.max(this.#bottom, row) - Math.min(this.#top, row) + 1;
    const width = Math.max(this.#right, col) - Math.min(this.#left, col) + 1;
    return (height <= rows && width <= cols) ||
      (this.#mayLieDown && height <= cols && width <= rows);
  }

  /** The board that has grown, upright. */
  toBoard(): Board {
    const { rows, cols } = this.#grid;
    const liesDown = this.#bottom - this.#top >= rows || this.#right - this.#left >= cols;
    const corner = (liesDown ? this.#top + cols - 1 : this.#top) * this.#width + this.#left;
    const down = this.steps[liesDown ? RIGHT : BOTTOM];
    const across = liesDown ? this.steps[BOTTOM | LEFT] : 1;
    const board = new Int32Array(rows * cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const pose = this.poses[corner + row * down + col * across] ?? EMPTY;
        board[row * cols + col] = liesDown && pose !== EMPTY ? pose & ~3 | pose + 1 & 3 : pose;
      }
    }
    return board;
  }

  #include(spot: number): void {
    const row = spot / this.#width | 0, col = spot - row * this.#width;
    if (row < this.#top) this.#top = row;
    if (row > this.#bottom) this.#bottom = row;
    if (col < this.#left) this.#left = col;
    if (col > this.#right) this.#right = col;
  }
}

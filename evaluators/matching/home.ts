/** Where a tile of a puzzle belongs, and the quarter turns that it needs there. */
export interface Home {
  readonly cell: number;
  readonly turn: number;
}

/** What a search asks of a lower bound on the moves that remain. */

/** An estimate that never exceeds the truth, is 0 only at the goal, and follows a search's moves. */
export interface Heuristic {
  /** Starts from this arrangement of a puzzle's tiles, and returns its estimate. */
  reset(tiles: Uint16Array): number;
  /**
   * Slides `tile` from a cell into the blank at `to`, and returns the new estimate. If that exceeds
   * `limit` the move is not made, and the result may be any value over the limit.
   */
  slide(tile: number, from: number, to: number, limit: number): number;
  /** Takes back the last move that was made, given the same tile and cells. */
  undo(tile: number, from: number, to: number): void;
}

/** What steers a beam search. Its scores may overestimate, so they prove nothing. */

/** A task for a beam, and a score that is the lower the nearer a board is to fulfilling it. */
export interface Guide {
  /** The moves that the blank may make, in the form of `neighbourTable`. */
  readonly neighbours: Int32Array;
  /** The tile whose cell the beam passes on as `watched`. */
  readonly watchedTile: number;
  /** The beam gives up after this many moves without a new lowest score. */
  readonly patience: number;
  /** The score of the board that the beam starts from. */
  readonly startScore: number;
  /** What a move adds to the score of the board that starts at `base` in `boards`. */
  change(boards: Uint16Array, base: number, from: number, to: number, watched: number): number;
  isDone(score: number, watched: number): boolean;
}

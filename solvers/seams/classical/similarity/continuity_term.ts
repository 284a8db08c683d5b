/** Whether the lines of a drawing that reach the seam go on beyond it. */

import { normalise } from "../../../../image/normalise.ts";
import { dotTerm, profileOf, type Term } from "./band.ts";

/** In grey levels. It keeps a stray pixel from counting like a line. */
const SPECKS = 10;

/** The correlation of where lines touch each side. Sides without lines get nothing from it. */
export const continuityTerm: Term = dotTerm((band) => {
  const ink = profileOf(band, band.grey.pixels);
  // A slanted line crosses a little further along, so each one spreads to its neighbours.
  const spread = new Float32Array(ink.length), last = ink.length - 1;
  for (let at = 0; at <= last; at++) {
    spread[at] = ink[at] + (ink[Math.max(0, at - 1)] + ink[Math.min(last, at + 1)]) / 2;
  }
  return normalise(spread, SPECKS);
});

/** What generate.py stored of native OpenCV and scikit-image. */

import { join } from "node:path";
import { toGrey } from "../../../image/to_grey.ts";
import { readJson } from "../../support/files.ts";
import { readPicture } from "../../support/pictures.ts";

export const SAMPLES = Object.entries(readJson(join(import.meta.dirname, "figures.json")).samples);

export const stored = (name, step) => readPicture(join(import.meta.dirname, `${name}_${step}.png`));

export const storedGrey = async (name, step) => toGrey(await stored(name, step));

/** The largest difference between two equally long runs, and the share of values that differ. */
export function difference(first, second) {
  if (first.length !== second.length) throw new Error(`${first.length} ≠ ${second.length} values`);
  const gaps = Array.from(first, (value, at) => Math.abs(value - second[at]));
  return { most: Math.max(...gaps), share: gaps.filter((gap) => gap > 0).length / gaps.length };
}

/** Works out a puzzle's true placement from its reference. */

import { matchReference } from "../../evaluators/match_reference.ts";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { formatGrid } from "../../image/grid.ts";
import type { Placement } from "../../image/placement.ts";
import { toRgb } from "../../image/raster.ts";
import { cutTiles, type TileSet, tilesInRgb } from "../../image/tile_set.ts";
import { isAnswerFile, parseSolution } from "../formats/solution_file.ts";

/** Root mean square, in grey levels. Even a harsh JPEG of the same picture stays below it. */
const SUSPICIOUS_DIFFERENCE = 25;

/** @throws {Error} if the answer is for another grid. */
export function checkAnswer(answer: Placement, tiles: TileSet): Placement {
  if (answer.rows === tiles.rows && answer.cols === tiles.cols) return answer;
  throw new Error(
    `its answer is for a ${formatGrid(answer)} grid, but it was cut as ${formatGrid(tiles)}. ` +
      "Cut it as it was scrambled",
  );
}

/** `reference` is an answer file or the original picture. */
export async function findTruth(
  reference: Uint8Array,
  tiles: TileSet,
  note: (text: string) => void,
): Promise<Placement> {
  if (isAnswerFile(reference)) return checkAnswer(parseSolution(reference), tiles);
  const original = await decodePicture(reference).catch((error: Error) => {
    throw new Error(`its reference cannot be read: ${error.message}`);
  });
  const puzzle = tiles.backdrop ??
    { width: tiles.cols * tiles.width, height: tiles.rows * tiles.height };
  if (original.width !== puzzle.width || original.height !== puzzle.height) {
    throw new Error(
      `it is ${puzzle.width}x${puzzle.height} pixels, but its reference is ` +
        `${original.width}x${original.height}. Give the original that it was made from`,
    );
  }
  const match = matchReference(tilesInRgb(tiles), cutTiles(toRgb(original), tiles, tiles));
  if (match.difference > SUSPICIOUS_DIFFERENCE) {
    note("its tiles differ much from its reference's, so the score is doubtful. Check the grid");
  }
  return match.truth;
}

/** Works out a puzzle's true placement from its reference. */

import { matchReference } from "../../evaluators/match_reference.ts";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { formatGrid } from "../../image/grid.ts";
import { assemble, type Placement } from "../../image/placement.ts";
import { toRgb } from "../../image/raster.ts";
import { cutTiles, type TileSet, tilesInRgb } from "../../image/tile_set.ts";
import { isAnswerFile, parseSolution } from "../formats/solution_file.ts";

/** Root mean square, in grey levels. Even a harsh JPEG of the same picture stays below it. */
const SUSPICIOUS_DIFFERENCE = 25;

/** What a solution is measured against. */
export interface Truth {
  readonly placement: Placement;
  /** The whole picture's tiles, in RGB. */
  readonly original: TileSet;
}

/** The tiles of the picture that a placement makes, in RGB. */
export function tilesAsPlaced(tiles: TileSet, placement: Placement): TileSet {
  return cutTiles(toRgb(assemble(tiles, placement)), placement, tiles);
}

/** @throws {Error} if the answer is for another grid. */
export function truthOfAnswer(answer: Placement, tiles: TileSet): Truth {
  if (answer.rows === tiles.rows && answer.cols === tiles.cols) {
    return { placement: answer, original: tilesAsPlaced(tiles, answer) };
  }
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
): Promise<Truth> {
  if (isAnswerFile(reference)) return truthOfAnswer(parseSolution(reference), tiles);
  const picture = await decodePicture(reference).catch((error: Error) => {
    throw new Error(`its reference cannot be read: ${error.message}`);
  });
  const puzzle = tiles.backdrop ??
    { width: tiles.cols * tiles.width, height: tiles.rows * tiles.height };
  if (picture.width !== puzzle.width || picture.height !== puzzle.height) {
    throw new Error(
      `it is ${puzzle.width}x${puzzle.height} pixels, but its reference is ` +
        `${picture.width}x${picture.height}. Give the original that it was made from`,
    );
  }
  const original = cutTiles(toRgb(picture), tiles, tiles);
  const match = matchReference(tilesInRgb(tiles), original);
  if (match.difference > SUSPICIOUS_DIFFERENCE) {
    note("its tiles differ much from its reference's, so the score is doubtful. Check the grid");
  }
  return { placement: match.truth, original };
}

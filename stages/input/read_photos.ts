/** Reads the pieces that lie in a puzzle's photos. Only a few photos are in memory at once. */

import type { Codecs } from "../../image/codecs/codecs.ts";
import type { Polygon } from "../../image/geometry/polygon.ts";
import { withoutOwn } from "../../image/own_samples.ts";
import { type Raster, type Size, toRgb } from "../../image/raster.ts";
import { quantile } from "../../platform/pure/statistics.ts";
import { findOutlines } from "../../puzzle/pieces/find/find_outlines.ts";
import { joinPhotos } from "../../puzzle/pieces/find/join_photos.ts";
import { type PhotoContents, readPhoto } from "../../puzzle/pieces/find/read_photo.ts";
import { sampledPhotos, showsPieces } from "../../puzzle/pieces/find/shows_pieces.ts";
import { notesOnLeftOut } from "../../puzzle/pieces/guide/describe_left_out.ts";
import { type Photo, previewScale } from "../../puzzle/pieces/piece.ts";
import { countTiles, type TileSet } from "../../puzzle/tile_set.ts";
import type { TaskContext } from "../../runner/stage.ts";
import type { PictureSource } from "./picture_source.ts";

/** The most pieces that a puzzle may have. */
const MAX_PIECES = 10_000;
const PREVIEW_QUALITY = 80;
/** The median oddness of pieces from a grid is 1 to 4. See `findCorners`. */
const MAX_GRID_ODDNESS = 6.5;

const ADVICE =
  "Lay the pieces apart on a plain ground of another colour, and photograph them from " +
  "above, so that each is at least 50 px wide";

/** What cutting a puzzle may ask of its caller. */
export interface CutContext extends Pick<TaskContext, "note" | "progress"> {
  /** Without them, photos of pieces get no previews, which only a guide and labels need. */
  readonly codecs?: Codecs;
  /** Without them, the photos are read one after another. */
  readonly threads?: PhotoThreads;
}

/** Threads that each read one photo at a time. */
export interface PhotoThreads {
  /** How many photos of this size may be read at once, if the puzzle has `count` of them. */
  roomFor(size: Size, count: number): number;
  read(picture: Raster, count: number): Promise<PhotoContents>;
}

/** A puzzle's photos. */
interface PhotoSource extends PictureSource {
  /** Default: `findOutlines`. */
  outlines?(photo: Raster, index: number): Polygon[];
}

async function previewOf(picture: Raster, codecs: Codecs | undefined): Promise<Photo> {
  const { width, height } = picture, scale = previewScale(picture);
  if (!codecs) return { width, height, preview: new Uint8Array() };
  const small = await codecs.resize(picture, {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  return { width, height, preview: await codecs.encodeJpeg(small, PREVIEW_QUALITY) };
}

function notesOn(contents: readonly PhotoContents[], tiles: TileSet): string[] {
  const found = tiles.found!, { kind, pieces } = found, count = contents.length;
  const notes = [
    `found ${pieces.length} ${kind === "cardboard" ? "cardboard pieces" : kind}` +
    (count > 1 ? ` in ${count} photos` : ""),
    ...notesOnLeftOut(found),
  ];
  const used = new Set(pieces.map(({ photo }) => photo));
  const empty = [...contents.keys()].filter((photo) => !used.has(photo)).map((photo) => photo + 1);
  if (empty.length > 0) {
    notes.push(`found no piece in photo ${empty.join(", ")}, in natural name order. ${ADVICE}`);
  }
  const oddness = quantile(contents.flatMap(({ cardboard }) => cardboard.oddness), 0.5);
  if (kind === "cardboard" && oddness > MAX_GRID_ODDNESS) {
    notes.push(
      "these pieces form no grid: few have four square corners, as in a round or freely cut puzzle. " +
        "retile only solves puzzles whose pieces lie in rows and columns, so do not trust the result",
    );
  }
  return notes;
}

/**
 * With `isGuess`, there is no result unless the photos clearly show pieces.
 *
 * @throws {Error} if there are fewer than two pieces, or too many.
 */
export async function readPhotos(
  source: PhotoSource,
  { note, progress, codecs, threads }: CutContext,
  isGuess = false,
): Promise<TileSet | undefined> {
  const { count, outlines = findOutlines } = source;
  const contents: PhotoContents[] = [], photos: Photo[] = [];
  let pieces = 0, started = 0;
  const samples = isGuess ? sampledPhotos(count) : [];
  const areTiles = (): boolean =>
    samples.every((index) => contents[index]) &&
    samples.filter((index) => showsPieces(contents[index], count > 1 ? 1 : 2)).length <
      samples.length / 2;
  const add = (index: number, held: PhotoContents): void => {
    contents[index] = held;
    pieces += held.rectangles?.rectangles.length ?? held.cardboard.pieces.length;
  };
  const reading = new Set<Promise<void>>();
  for (const index of new Set([...samples, ...Array(count).keys()])) {
    if (count > 1) progress(`finding the pieces in photo ${++started} of ${count}`);
    const picture = toRgb(withoutOwn(await source.picture(index)));
    const room = threads?.roomFor(picture, count) ?? 1;
    if (room > 1) {
      const read = threads!.read(picture, count).then((held) => add(index, held));
      reading.add(read);
      // One that fails stays in the set, where it is awaited.
      read.then(() => reading.delete(read), () => {});
    } else add(index, readPhoto(picture, outlines(picture, index), count));
    if (areTiles()) return undefined;
    photos[index] = await previewOf(picture, codecs);
    while (reading.size >= Math.max(1, room)) await Promise.race(reading);
    if (pieces > MAX_PIECES) break;
  }
  await Promise.all(reading);
  if (pieces > MAX_PIECES) {
    throw new Error(
      `it has more than ${MAX_PIECES} pieces, which is the limit. Give each puzzle a folder of its own`,
    );
  }
  if (areTiles()) return undefined;
  const tiles = joinPhotos(contents, photos);
  if (!tiles || countTiles(tiles) < 2) {
    throw new Error(
      `${tiles ? "only one piece" : "no piece"} with four sides was found. ${ADVICE}. ` +
        "The pieces of a round or freely cut puzzle form no grid, and cannot be solved",
    );
  }
  notesOn(contents, tiles).forEach((text) => note(text));
  return tiles;
}

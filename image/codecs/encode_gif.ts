/** Animated GIFs, through imagescript. */

import { Palette } from "../palette.ts";
import { type Raster, toRgba } from "../raster.ts";

/** The longest side of an animation, in pixels. Larger pictures are scaled down. */
export const MAX_ANIMATION_SIDE = 640;
/** What shows in an animation where no tile lies. */
export const TABLE_GREY = 48;

const COLOURS = 255;
const LOSSLESS = 100;

/** An RGB picture that is drawn over the frames before it. */
export interface GifFrame {
  readonly picture: Raster;
  readonly x?: number;
  readonly y?: number;
  readonly milliseconds: number;
}

/** A GIF that loops. Its first frame sets its size and its colours. */
export async function encodeGif(frames: Iterable<GifFrame>): Promise<Uint8Array> {
  const { Frame, GIF } = (await import("imagescript")).default;
  // With one palette no colour flickers, and the native quantiser has nothing left to round.
  let palette: Palette | undefined;
  const drawn = Array.from(frames, ({ picture, x = 0, y = 0, milliseconds }) => {
    palette ??= new Palette(picture, COLOURS, [[TABLE_GREY, TABLE_GREY, TABLE_GREY]]);
    const frame = new Frame(picture.width, picture.height, milliseconds, x, y, Frame.DISPOSAL_KEEP);
    frame.bitmap.set(toRgba(palette.redraw(picture)).pixels);
    return frame;
  });
  return new Uint8Array(await new GIF(drawn).encode(LOSSLESS));
}

/** Reads users' picture files. */

import { type Raster, toRgb } from "../raster.ts";
import { loadSharp } from "./load_sharp.ts";
import { PICTURE_FORMATS, pictureFormat } from "./picture_format.ts";

/** The most pixels that a picture may have. */
export const MAX_PIXELS = 200_000_000;

/**
 * Decodes to 8-bit sRGB, the right way up, with an alpha channel only if a pixel needs one.
 *
 * @throws {Error} that names the cause, if the bytes are not a whole picture.
 */
export async function decodePicture(bytes: Uint8Array): Promise<Raster> {
  if (bytes.length === 0) throw new Error("the file is empty. Copy or save it again");
  const format = pictureFormat(bytes);
  if (!format) throw new Error(`it is not a picture that retile reads (${PICTURE_FORMATS})`);
  const sharp = await loadSharp();
  const { data, info } = await sharp(bytes, { failOn: "error", limitInputPixels: MAX_PIXELS })
    .autoOrient()
    .toColourspace("srgb")
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true })
    .catch((error: Error) => Promise.reject(new Error(describeFailure(format, error))));
  const { width, height } = info;
  const pixels = new Uint8Array(data.buffer, data.byteOffset, data.length);
  const picture: Raster = { width, height, channels: info.channels === 4 ? 4 : 3, pixels };
  return picture.channels === 4 && isOpaque(pixels) ? toRgb(picture) : picture;
}

function isOpaque(rgba: Uint8Array): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] !== 255) return false;
  return true;
}

function describeFailure(format: string, { message }: Error): string {
  if (message.includes("pixel limit")) {
    return `it has more than ${MAX_PIXELS / 1e6} million pixels, the limit. Scale it down`;
  }
  // libvips shares one error text between threads, so the detail may be missing or another's.
  const state = /premature end|end of stream|truncated/i.test(message)
    ? "is cut off"
    : "is damaged, cut off or of a kind that cannot be read";
  return `the ${format} file ${state}. Copy or save it again`;
}

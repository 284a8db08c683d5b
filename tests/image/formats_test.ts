import assert from "node:assert/strict";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { toRgba } from "../../image/raster.ts";
import { DATA, HAS_DATA } from "../support/files.ts";
import { readPicture, sample } from "../support/pictures.ts";

const MAGICK = ["magick", "convert"].find((program) => {
  try {
    const { stdout } = new Deno.Command(program, { args: ["-version"] }).outputSync();
    return new TextDecoder().decode(stdout).includes("ImageMagick");
  } catch {
    return false;
  }
});
const REFUSED = ["testorig12.jpg"];
// retile converts inks through a printer's profile, and ImageMagick by a formula.
const IN_INKS = ["cymk.jpg", "four_components.jpg", "hpredict_cmyk.tiff"];

function pixelsByMagick(path, folder) {
  const steps = {
    // The stored values, whatever gamma the file states.
    pngsuite: ["-set", "colorspace", "sRGB"],
    // The first frame on the whole canvas.
    gif: ["-background", "none", "-flatten"],
  }[folder] ?? ["-auto-orient", "-colorspace", "sRGB"];
  const args = [`${path}[0]`, ...steps, "-depth", "8", "rgba:-"];
  return new Deno.Command(MAGICK, { args }).outputSync().stdout;
}

function largestDifference(ours, theirs) {
  let largest = 0;
  for (let at = 0; at < ours.length; at++) {
    const isHidden = at % 4 < 3 && theirs[at | 3] === 0;
    if (!isHidden) largest = Math.max(largest, Math.abs(ours[at] - theirs[at]));
  }
  return largest;
}

function correlation(ours, theirs, channel) {
  const [a, b] = [ours, theirs].map((pixels) => {
    const values = Float64Array.from(pixels.filter((_, at) => at % 4 === channel));
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  });
  const dot = (x, y) => x.reduce((sum, value, at) => sum + value * y[at], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

for (const folder of ["bmp", "exif", "gif", "jpeg", "pngsuite", "tiff", "webp"]) {
  const ignore = !HAS_DATA || !MAGICK;
  Deno.test(`every file in formats/${folder} decodes as in ImageMagick`, { ignore }, async () => {
    const names = [...Deno.readDirSync(join(DATA, "formats", folder))].map(({ name }) => name);
    const pictures = names.filter((name) => name !== "LICENSE");
    assert.ok(pictures.length >= 5);
    for (const name of pictures) {
      const path = join(DATA, "formats", folder, name);
      if (REFUSED.includes(name)) {
        await assert.rejects(readPicture(path), /12 bits/);
        continue;
      }
      const [ours, theirs] = [toRgba(await readPicture(path)).pixels, pixelsByMagick(path, folder)];
      assert.equal(ours.length, theirs.length, name);
      if (!IN_INKS.includes(name)) assert.ok(largestDifference(ours, theirs) <= 1, name);
      else {for (const channel of [0, 1, 2]) {
          assert.ok(correlation(ours, theirs, channel) > 0.8, name);
        }}
    }
  });
}

function bmp({ width = 2, height = 1, depth, pixels }) {
  const bytes = new Uint8Array(54 + pixels.length);
  const view = new DataView(bytes.buffer);
  bytes.set([0x42, 0x4d]);
  for (const [at, value] of [[10, 54], [14, 40], [18, width], [22, height], [28, depth]]) {
    view.setInt32(at, value, true);
  }
  bytes.set(pixels, 54);
  return bytes;
}

Deno.test("a BMP's white is white and opaque at any depth", async () => {
  const whiteAndBlue = {
    16: [255, 127, 31, 0],
    24: [255, 255, 255, 255, 0, 0, 0, 0],
    32: [255, 255, 255, 0, 255, 0, 0, 0],
  };
  for (const [depth, pixels] of Object.entries(whiteAndBlue)) {
    const picture = await decodePicture(bmp({ depth: Number(depth), pixels }));
    assert.deepEqual([...picture.pixels], [255, 255, 255, 0, 0, 255]);
    const cutOff = bmp({ depth: Number(depth), height: 9, pixels });
    await assert.rejects(decodePicture(cutOff), /BMP file is .*cut off/);
  }
  const text = new TextEncoder().encode("BMW parts, listed by their numbers");
  await assert.rejects(decodePicture(text), /not a picture/);
});

Deno.test("a header that claims too many pixels is refused", async () => {
  const png = new Uint8Array(await encodePng(await sample("coffee", 9, 7)));
  const view = new DataView(png.buffer);
  for (const at of [16, 20]) view.setUint32(at, 50_000);
  view.setUint32(29, crc32(png.subarray(12, 29)));
  for (const bytes of [png, bmp({ width: 50_000, height: 50_000, depth: 24, pixels: [0] })]) {
    await assert.rejects(decodePicture(bytes), /more than 200 million pixels/);
  }
});

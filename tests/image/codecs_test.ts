import assert from "node:assert/strict";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { encodeJpeg } from "../../image/codecs/resample.ts";
import { toRgb } from "../../image/raster.ts";
import { greyRaster, sample } from "../support/pictures.ts";

Deno.test("a PNG keeps colour, grey and transparent pixels", async () => {
  const photo = await sample("coffee", 9, 7);
  assert.deepEqual(await decodePicture(await encodePng(photo)), photo);
  const grey = greyRaster([[0, 100], [200, 255]]);
  assert.deepEqual(await decodePicture(await encodePng(grey)), toRgb(grey));
  const glass = {
    width: 2,
    height: 1,
    channels: 4,
    pixels: Uint8Array.of(1, 2, 3, 0, 4, 5, 6, 128),
  };
  assert.deepEqual(await decodePicture(await encodePng(glass)), glass);
});

Deno.test("a PNG has no time stamp in it", async () => {
  const text = new TextDecoder("latin1").decode(await encodePng(await sample("coffee", 9, 7)));
  assert.doesNotMatch(text, /tEXt|tIME/);
});

Deno.test("a file that is no whole picture is refused with its cause", async () => {
  const photo = await sample("coffee");
  await assert.rejects(decodePicture(new Uint8Array()), /the file is empty/);
  await assert.rejects(decodePicture(new TextEncoder().encode("hello")), /not a picture/);
  await assert.rejects(
    decodePicture((await encodeJpeg(photo, 90)).subarray(0, 5000)),
    /JPEG file is .*cut off/,
  );
  await assert.rejects(
    decodePicture((await encodePng(photo)).subarray(0, 5000)),
    /PNG file is .*cut off/,
  );
});

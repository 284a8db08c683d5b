/** Recognises picture files by their content, since names often lie. */

const SIGNATURES: Record<string, RegExp> = {
  PNG: /^89504e47/,
  JPEG: /^ffd8ff/,
  GIF: /^47494638/,
  WebP: /^52494646.{8}57454250/,
  TIFF: /^(4949(2a|2b)00|4d4d00(2a|2b))/,
  // Two letters could start any text, so the length of the header is checked too.
  BMP: /^424d.{24}(0c|28|34|38|40|6c|7c)000000/,
};

/** The formats that can be read, for messages. */
export const PICTURE_FORMATS: string = Object.keys(SIGNATURES).join(", ");

/** How many bytes {@link pictureFormat} looks at. */
export const SIGNATURE_BYTES = 18;

/** The name of the format of a file that starts with `bytes`, if it is one that can be read. */
export function pictureFormat(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, SIGNATURE_BYTES).toHex();
  return Object.keys(SIGNATURES).find((format) => SIGNATURES[format].test(start));
}

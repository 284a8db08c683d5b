/** Keeps out other sites, which the user's browser could otherwise be made to speak for. */

import { Refusal } from "../refusal.ts";

// Any port will do, so that the page also works through an SSH tunnel.
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** @throws {Refusal} unless the request is to this machine by name, and from the page itself. */
export function checkSender({ headers, method }: Request): void {
  const [host, origin] = [headers.get("host") ?? "", headers.get("origin")];
  if (!LOOPBACK.test(host)) {
    throw new Refusal(403, "The viewer answers only at 127.0.0.1 and localhost.");
  }
  // Images and scripts are asked for without an Origin. A link from elsewhere is harmless.
  const isLink = method === "GET" && headers.get("sec-fetch-dest") === "document";
  const isForeign = (origin !== null && origin !== `http://${host}`) ||
    (!isLink && /^(cross|same)-site$/.test(headers.get("sec-fetch-site") ?? ""));
  if (isForeign) throw new Refusal(403, "The viewer answers only its own page.");
}

/** @throws {Refusal} as soon as the body is known to be over the limit. */
export async function readBody(request: Request, megabytes: number): Promise<Uint8Array> {
  const checkSize = (bytes: number): void => {
    if (bytes <= megabytes * 1e6) return;
    throw new Refusal(413, `It is over the limit of ${megabytes} MB. Use retile solve instead.`);
  };
  checkSize(Number(request.headers.get("content-length")));
  const chunks: BlobPart[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    checkSize(size += chunk.length);
    chunks.push(chunk);
  }
  return await new Blob(chunks).bytes();
}

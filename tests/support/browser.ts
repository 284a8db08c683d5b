/** Real Chromium, for the viewer's tests and its benchmark. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser's path. Tests that need it pass `{ ignore: !CHROMIUM }`. */
export const CHROMIUM = Deno.env.get("RETILE_CHROMIUM") ??
  (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name))).find((path) => existsSync(path));

export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  return await chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
  });
}

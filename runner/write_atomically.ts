import { dirname, join } from "node:path";

/**
 * Writes a file so that it is either whole or absent, whenever the process dies.
 * `scratchFolder` must be on the same disk.
 */
export async function writeAtomically(
  path: string,
  bytes: Uint8Array,
  scratchFolder: string = dirname(path),
): Promise<void> {
  const scratch = join(scratchFolder, `${crypto.randomUUID()}.tmp`);
  await Deno.mkdir(dirname(path), { recursive: true });
  try {
    await Deno.writeFile(scratch, bytes);
    await Deno.rename(scratch, path);
  } catch (error) {
    await Deno.remove(scratch).catch(() => {});
    throw error;
  }
}

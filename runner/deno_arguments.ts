import { fileURLToPath } from "node:url";

/** The arguments with which Deno runs one of retile's modules, from any working folder. */
export function denoArguments(module: URL): string[] {
  const config = fileURLToPath(new URL("../deno.json", import.meta.url));
  return ["run", "-A", "--quiet", "--config", config, fileURLToPath(module)];
}

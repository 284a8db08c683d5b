import { join } from "node:path";
import { ROOT } from "./files.ts";

/** The command line that runs retile, for a test that must spawn it itself. */
export function retileCommand(cwd, args, root = ROOT, env = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "--quiet",
      "--config",
      join(root, "deno.json"),
      join(root, "cli", "main.ts"),
      ...args,
    ],
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

/** Runs retile in the folder `cwd`, as a user would. */
export async function retile(cwd, ...args) {
  const { code, stdout, stderr } = await retileCommand(cwd, args).output();
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

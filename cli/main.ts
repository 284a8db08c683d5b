/** The `retile` command. Exit codes: 0 done, 1 some input failed, 2 bad usage or configuration. */

import { describeDownloadError } from "../platform/describe_download_error.ts";
import { startWorkerEarly } from "../runner/execute/preload.ts";
import { printJson, tell } from "./terminal/terminal.ts";

// A small puzzle takes less time to solve than the program and a worker take to load, so on two
// cores they load side by side.
if (Deno.args[0] === "solve" && navigator.hardwareConcurrency > 1) {
  const modules = [
    "../stages/input/split.ts",
    "../stages/input/split_picture.ts",
    "../stages/solve/solve.ts",
    "../stages/solve/solve_puzzle.ts",
    "../stages/solve/warm_up.ts",
  ];
  startWorkerEarly(modules.map((path) => import.meta.resolve(path)), ["sharp"]);
}
// Nothing above imports a package, so a failed download can be reported here.
try {
  await import("./program.ts");
} catch (error) {
  const failure = describeDownloadError(error);
  if (!failure) throw error;
  const message = `retile ${failure}.`;
  tell(message);
  if (Deno.args.includes("--json")) printJson({ error: message });
  Deno.exit(2);
}

/** The entry point of a worker process. */

import process from "node:process";
import { CHORES } from "./chores.ts";

/** A worker's answer to one chore. */
export type Reply = { readonly done: unknown } | { readonly error: string };

process.on("message", async ({ chore, order }: { chore: keyof typeof CHORES; order: never }) => {
  try {
    process.send!({ done: await CHORES[chore](order) } satisfies Reply);
  } catch (error) {
    process.send!({ error: (error as Error).message } satisfies Reply);
  }
});
process.on("disconnect", () => Deno.exit());

/** Lends the photos of one jigsaw the cores that the rest of the run leaves idle. */

import { webWorkers } from "../../platform/workers/web_workers.ts";
import { WorkerPool } from "../../platform/workers/worker_pool.ts";
import type { TaskContext } from "../../runner/stage.ts";
import type { HANDLERS } from "./photo_thread.ts";
import type { PhotoThreads } from "./read_photos.ts";

/** Smaller or fewer photos are read before each thread would have compiled the finder. */
const MIN_PIXELS = 1_000_000, MIN_PHOTOS = 4;
/** Of the photos that are read at once. It bounds the memory. */
const MAX_PIXELS = 40_000_000;
const MAX_THREADS = 6;

/** No thread starts until a photo is read. */
export function borrowPhotoThreads(
  { spareCores }: Pick<TaskContext, "spareCores">,
): PhotoThreads & Disposable {
  const workers = webWorkers(() =>
    new Worker(new URL("./photo_thread.ts", import.meta.url), { type: "module" })
  );
  const pool = new WorkerPool<typeof HANDLERS>(workers, { size: MAX_THREADS });
  return {
    roomFor({ width, height }, count) {
      if (width * height < MIN_PIXELS || count < MIN_PHOTOS) return 1;
      return Math.min(MAX_THREADS, 1 + spareCores(), Math.floor(MAX_PIXELS / (width * height)));
    },
    read: (picture, count) => pool.run("read", { picture, count }),
    [Symbol.dispose]: () => pool.close(),
  };
}

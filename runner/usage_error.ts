/** A mistake in a pipeline, a flag or a path, found before any work starts. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";
}

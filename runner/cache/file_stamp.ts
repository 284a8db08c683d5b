/** A file's size, inode and times, which show that it was written without reading it. */

/** The stamp and the digest of a file that is not there. */
export const ABSENT = "absent";

/** Changes whenever the file is written, even if it is then changed back. No part of any key. */
export function stampOf(path: string): string {
  return stampFrom(statOrNothing(path));
}

/** The stamp of what {@link statOrNothing} gave. */
export function stampFrom(info: Deno.FileInfo | undefined): string {
  if (!info) return ABSENT;
  return `${info.size},${info.ino},${info.mtime?.getTime()},${info.ctime?.getTime()}`;
}

/** Follows links. Undefined if nothing can be seen at the path. */
export function statOrNothing(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/**
 * Hashes the code that a node really uses: its modules, every file that they import or name, and
 * the versions of their packages. Paths do not count, only the contents and what names what.
 *
 * A built-in stage leaves out each module that starts with `// @registry`, with all that it lists.
 * The stage names the entries that its parameters pick, so that editing one solver does not rerun
 * another. Nothing is left out of what a user's module reaches.
 */

import { digest } from "../cache/digest.ts";
import { ABSENT, stampOf } from "../cache/file_stamp.ts";
import { digestFile } from "./digest_file.ts";
import { locateReference, RETILE_EXPORTS } from "./locate_reference.ts";
import { lockedPackages } from "./locked_packages.ts";
import { type CodeFile, readCodeFile } from "./read_code_file.ts";
import { ScanMemo } from "./scan_memo.ts";

/** The code behind some modules. */
export interface Code {
  readonly digest: string;
  /** Set if the digest may miss something: `FILE:LINE: cause. Fix`, for the first such place. */
  readonly unknown?: string;
  /** The path of each file, with what `stampOf` gave when it was hashed. */
  readonly stamps: ReadonlyMap<string, string>;
  /** The paths of those files that are the user's. */
  readonly ownFiles: readonly string[];
}

/** The URLs of the modules to start from. */
export interface Roots {
  readonly builtIn?: readonly string[];
  /** The user's. */
  readonly own?: readonly string[];
  /** The paths of a command's files, by name. Only their names and bytes count. */
  readonly files?: Readonly<Record<string, string>>;
}

/** A file, and how it was reached. */
interface Visit {
  readonly url: string;
  readonly file: CodeFile;
  /**
   * `library` is retile itself, reached from a user's module. Its computed imports load only files
   * that it also names, so they do not make the code unknown.
   */
  readonly origin: "built-in" | "own" | "library";
  /** What it names, once that has been looked up: the names of packages, and other files. */
  targets?: (string | Visit)[];
  unknown?: string;
}

/** The path of a file that has been written, made or removed since the code was hashed. */
export function changedFile(
  { stamps }: Pick<Code, "stamps">,
  stampNow: typeof stampOf = stampOf,
): string | undefined {
  for (const [path, stamp] of stamps) if (stampNow(path) !== stamp) return path;
  return undefined;
}

/** Hashes code for one run. Nodes share most files, so each is read and followed only once. */
export class CodeDigests {
  readonly #files: Map<string, CodeFile> = new Map();
  readonly #visits: Map<string, Visit> = new Map();
  readonly #versions: Map<string, Promise<string[]>> = new Map();
  readonly #memo: ScanMemo;

  constructor(memo: ScanMemo = new ScanMemo()) {
    this.#memo = memo;
  }

  async of({ builtIn = [], own = [], files = {} }: Roots): Promise<Code> {
    // The map grows while it is read, which makes this a breadth-first walk.
    const indices = new Map<Visit, number>();
    const indexOf = (visit: Visit): number => indices.getOrInsert(visit, indices.size);
    for (const url of builtIn) indexOf(this.#visit(url, true, "built-in"));
    for (const url of own) indexOf(this.#visit(url, true, "own"));

    const parts: (string | number)[] = [];
    const packages = new Set<string>();
    const stamps = new Map<string, string>();
    const ownFiles: string[] = [];
    let unknown: string | undefined;
    for (const visit of indices.keys()) {
      const { file, origin } = visit;
      if (file.isRegistry && origin === "built-in") continue;
      stamps.set(file.path, file.stamp);
      parts.push(file.digest);
      if (origin === "own" && file.stamp !== ABSENT) ownFiles.push(file.path);
      for (const target of visit.targets ??= await this.#follow(visit)) {
        if (typeof target === "string") packages.add(target);
        parts.push(typeof target === "string" ? target : indexOf(target));
      }
      unknown ??= visit.unknown;
    }
    for (const [name, path] of Object.entries(files)) {
      const file = digestFile(path);
      stamps.set(path, file.stamp);
      parts.push(name, file.digest);
      ownFiles.push(path);
    }
    const names = [...packages].sort();
    const versions = await this.#versions.getOrInsertComputed(
      `${names}`,
      () => lockedPackages(names),
    );
    return { digest: digest([...parts, ...versions].join("\n")), unknown, stamps, ownFiles };
  }

  /** Also sets the visit's `unknown`, at the first reference that cannot be followed. */
  async #follow(visit: Visit): Promise<(string | Visit)[]> {
    const { url, file, origin } = visit;
    const report = (line: number, problem: string): void => {
      if (origin !== "library") visit.unknown ??= `${file.path}:${line}: ${problem}`;
    };
    for (const { line, problem } of file.obstacles) report(line, problem);
    const targets: (string | Visit)[] = [];
    for (const reference of file.references) {
      const { by, specifier, line } = reference;
      const target = await locateReference(reference, url, { isRetile: origin !== "own" });
      if (!target) continue;
      if ("problem" in target) report(line, target.problem);
      else if ("package" in target) targets.push(target.package);
      else {
        const isModule = by === "import" || by === "require";
        const next = this.#visit(
          target.file,
          isModule,
          RETILE_EXPORTS.has(specifier) ? "library" : origin,
        );
        if (next.file.problem) report(line, `"${specifier}" ${next.file.problem}`);
        targets.push(next);
      }
    }
    return targets;
  }

  #visit(fullUrl: string, isModule: boolean, origin: Visit["origin"]): Visit {
    const [url] = fullUrl.split(/[?#]/);
    const id = `${isModule} ${url}`;
    const file = this.#files.getOrInsertComputed(id, () => readCodeFile(url, isModule, this.#memo));
    return this.#visits.getOrInsert(`${origin} ${id}`, { url, file, origin });
  }
}

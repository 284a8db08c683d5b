/** Reads a file of boards: one a line, one a paragraph, or one in each row of a table. */

import { type Board, BoardError, type BoardSize } from "./board.ts";
import { parseBoard } from "./parse_board.ts";

/** One board of a file, or the reason why it could not be read. */
export type BoardEntry =
  & {
    /** The line on which it starts, counted from 1. */
    readonly line: number;
  }
  & ({ readonly board: Board } | { readonly error: string });

interface Line {
  readonly line: number;
  readonly text: string;
}

/** The header of the column that holds the boards, if the file is a table. */
const BOARD_COLUMN = /^(board|tiles|puzzle)$/i;

/** Colour codes copied from a terminal, and the mark that ends a DOS file. */
// deno-lint-ignore no-control-regex
const CLUTTER = /\x1b\[[\d;]*m|\x1a/g;

/** The text of a file in UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
}

/** Every board in the text. One bad line does not hide the others. `size` is as in `parseBoard`. */
export function parseBoardList(text: string, size?: BoardSize): BoardEntry[] {
  const lines = text.split(/\r\n|[\r\n]/)
    .map((content, index) => ({ line: index + 1, text: content.replace(CLUTTER, "") }))
    .filter(({ text }) => !/^\s*"?(#|\/\/|```)/.test(text));
  const read = ({ line, text }: Line): BoardEntry => {
    try {
      return { line, board: parseBoard(text, size) };
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      return { line, error: error.message };
    }
  };
  const column = boardColumn(lines.filter(hasContent));
  if (column) return column.map(read);
  return paragraphs(lines).flatMap((paragraph) => {
    const each = paragraph.map(read);
    const good = each.filter((entry) => "board" in entry).length;
    if (paragraph.length === 1 || good > paragraph.length / 2) return each;
    // No number is repeated on a board, so lines that make one together cannot be several.
    const whole = read({ ...paragraph[0], text: paragraph.map(({ text }) => text).join("\n") });
    return "board" in whole || (paragraph.length > 2 * good && looksLikeGrid(paragraph))
      ? [whole]
      : each;
  });
}

function hasContent({ text }: Line): boolean {
  return /[^\s,;"]/.test(text);
}

/** Whether the lines are rows, rather than boards, which would share most of their numbers. */
function looksLikeGrid(lines: Line[]): boolean {
  const numbers = lines.flatMap(({ text }) => text.match(/\d+/g) ?? []);
  return new Set(numbers).size > numbers.length * 0.7 && !lines[0].text.includes("/");
}

function paragraphs(lines: Line[]): Line[][] {
  const groups: Line[][] = [[]];
  for (const line of lines) {
    if (hasContent(line)) groups.at(-1)!.push(line);
    else groups.push([]);
  }
  return groups.filter((group) => group.length > 0);
}

/** The cells under a header such as `board`, if a line before the first board has one. */
function boardColumn(lines: Line[]): Line[] | undefined {
  for (const [index, { text }] of lines.slice(0, 5).entries()) {
    const separator = /[\t;,]/.exec(text)?.[0] ?? "\n";
    const column = fields(text, separator).findIndex((name) => BOARD_COLUMN.test(name));
    if (column < 0) continue;
    return lines.slice(index + 1)
      .map(({ line, text }) => ({ line, text: fields(text, separator)[column] ?? "" }));
  }
  return undefined;
}

function fields(text: string, separator: string): string[] {
  const found = [""];
  let quoted = false;
  for (const character of text) {
    if (character === '"') quoted = !quoted;
    else if (character === separator && !quoted) found.push("");
    else found[found.length - 1] += character;
  }
  return found.map((field) => field.trim());
}

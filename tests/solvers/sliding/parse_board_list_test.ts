import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { formatBoard } from "../../../solvers/sliding/board.ts";
import { decodeText, parseBoardList } from "../../../solvers/sliding/parse_board_list.ts";

const BOARDS = ["1 2 3/4 5 6/7 0 8", "1 2/0 3"];
const read = (text: string) =>
  parseBoardList(text).map((entry) =>
    "board" in entry ? formatBoard(entry.board) : `${entry.line}: ${entry.error}`
  );

Deno.test("a file gives the same boards however it is laid out", () => {
  const files = [
    "1 2 3/4 5 6/7 0 8\n1 2/0 3",
    "# mine\r\n\r\n1 2 3/4 5 6/7 0 8  # easy\r\n  1 2/0 3\r\n\r\n\x1a",
    "```text\n\x1b[32m1 2 3/4 5 6/7 0 8\x1b[0m\n1 2/0 3\n```\n",
    "1 2 3 4 5 6 7 0 8\r1 2 0 3\r",
    "1 2 3\n4 5 6\n7 0 8\n\n1 2\n0 3\n",
    "id\ttiles\toptimal\n1\t1 2 3 4 5 6 7 0 8\t1\n2\t1 2 0 3\t1\n",
    'My boards,\nname,Board\n"a, b","1,2,3/4,5,6/7,0,8"\n,\nc,1 2/0 3\n',
    'board\n"1 2 3/4 5 6/7 0 8"\n"1 2/0 3"\n',
  ];
  for (const file of files) assert.deepEqual(read(file), BOARDS, file);
});

Deno.test("a grid whose first row could be a 2×2 board is one board", () => {
  assert.deepEqual(read("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15").length, 1);
  assert.deepEqual(read("1 2 3 4\n5 6 0 7"), ["1 2 3 4/5 6 0 7"]);
});

Deno.test("a bad line is named and does not hide the others", () => {
  const [first, second, third] = read(`${BOARDS[0]}\n1 1/0 3\n${BOARDS[1]}`);
  assert.deepEqual([first, third], BOARDS);
  assert.match(second, /^2: .*1 is repeated/);
  assert.match(read("1 2 3\n4 5 5\n7 8 0").join(), /^1: .*5 is repeated[^:]*$/);
});

Deno.test("UTF-8 and UTF-16 are read with or without a byte order mark", () => {
  for (const text of [BOARDS[0], `\ufeff${BOARDS[0]}`]) {
    const wide = () => Buffer.from(text, "utf16le");
    for (const bytes of [Buffer.from(text), wide(), wide().swap16()]) {
      assert.equal(decodeText(bytes), BOARDS[0]);
    }
  }
});

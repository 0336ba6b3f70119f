// What the engine makes of runs, and above all of those that a browser may have spoiled.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Finding } from "../../src/engine/api.ts";
import { type Run, RunnerError } from "../../src/runners/runner.ts";
import { built, check, core, printing, type Solution } from "./core.ts";

const TIME_OUT: Partial<Run> = { ending: { kind: "time-limit" } };
const CRASH: Partial<Run> = { ending: { kind: "exited", code: 1 } };

const side = (input: string): number => parseInt(input);
const onLargeBoards =
  (run: Partial<Run>): Solution =>
  (input) =>
    side(input) > 90 ? run : {};
const wrongAt =
  (answer: string): Solution =>
  (_, right) =>
    right === `${answer}\n` ? printing("0") : {};

function assertInconclusive(finding: Finding, cause: RegExp): void {
  assert.equal(finding.inconclusive, true);
  assert.match(finding.name.en, /browser/);
  assert.match(finding.warnings[0]?.en ?? "", cause);
  assert.match(finding.warnings[0]?.en ?? "", /no fault of the solution/);
  assert.deepEqual([finding.lines, finding.mistakes], [[], []]);
}

test("a wrong answer stands, survives as JSON, and can be replayed", async () => {
  const finding = await check("snake", built("snake", wrongAt("5")));
  assert.deepEqual([finding.verdict, finding.inconclusive], ["WA", false]);
  assert.equal(finding.counterexample?.expected, "5\n");
  assert.deepEqual(JSON.parse(JSON.stringify(finding)), finding);
  assert.doesNotMatch(JSON.stringify(finding), /--[a-z]|`banrye /);
  assert.ok(finding.game);
  assert.match(core.replay(finding.game, "ko"), /<html lang="ko">/);
});

test("an unnamed failure of compiled code says how the compiler differs", async () => {
  for (const language of ["cpp", "python"] as const) {
    const { warnings } = await check("snake", built("snake", wrongAt("5")), { language });
    assert.equal(/`size_t`/.test(JSON.stringify(warnings)), language === "cpp");
  }
});

test("what a browser lacks is not held against the solution", async () => {
  const lacks: [Partial<Run>, RegExp][] = [
    [TIME_OUT, /slower/],
    [{ ending: { kind: "memory-limit" } }, /memory/],
    [{ ...CRASH, withheld: { kind: "stack" } }, /stack/],
    [{ ...CRASH, withheld: { kind: "word-size" } }, /32-bit/],
    [{ ...CRASH, withheld: { kind: "feature", name: "numpy" } }, /`numpy`/],
  ];
  for (const [run, cause] of lacks) {
    assertInconclusive(await check("snake", built("snake", onLargeBoards(run))), cause);
  }
  const narrow = built("snake", wrongAt("5"), [{ kind: "narrow-long" }]);
  assertInconclusive(await check("snake", narrow), /`long` has 32 bits/);
  const withheld = { kind: "feature", name: "ext/rope" } as const;
  const rejected = await check("snake", {
    kind: "compile-error",
    message: "",
    lines: [],
    withheld,
  });
  assertInconclusive(rejected, /`ext\/rope`/);
});

test("a time-out on a large case hides no wrong answer on a small one", async () => {
  const solution: Solution = (input, right) =>
    side(input) > 90 ? TIME_OUT : wrongAt("5")(input, right);
  const finding = await check("snake", built("snake", solution), { saved: ["100\n0\n1\n1 D\n"] });
  assert.deepEqual([finding.verdict, finding.inconclusive], ["WA", false]);
});

test("a traceback gives the crash and its line", async () => {
  const stderr = Buffer.from(
    'Traceback (most recent call last):\n  File "solution.py", line 2, in <module>\nKeyError: 1\n',
  );
  const crashing = built("snake", () => ({ ...CRASH, stderr }));
  const finding = await check("snake", crashing, { language: "python" });
  assert.equal(finding.notes[0]?.en, "KeyError: 1, at line 2: b");
  assert.equal(finding.lines[0]?.first, 2);
});

test("a change that only a time-out keeps from passing still gives its line", async () => {
  const source = "import sys\nprint(1)\n";
  const firstEditMends: Solution = (input, right, args) =>
    args?.[0] === "1" ? {} : wrongAt("5")(input, right);
  const build = (text: string) =>
    text === source || text.includes("banrye_")
      ? built("snake", firstEditMends)
      : built("snake", onLargeBoards(TIME_OUT));
  const { lines } = await check("snake", build, { language: "python", source });
  assert.deepEqual([lines[0]?.first, lines[0]?.fix], [2, null]);
  assert.match(lines[0]?.reason.en ?? "", /runs out of time or memory in this browser/);
});

test("saved inputs come first, and an invalid one is only a warning", async () => {
  const saved = ["nonsense", "5\n0\n1\n9 D\n"];
  const finding = await check("snake", built("snake", wrongAt("5")), { saved });
  assert.equal(finding.cases, 1);
  assert.match(finding.warnings.at(-1)?.en ?? "", /Saved input 1 is not valid/);
});

test("a runner's failure is an error, and no verdict", async () => {
  for (const kind of ["browser", "stopped"] as const) {
    const failing = built("snake", () => {
      throw new RunnerError(kind, "");
    });
    await assert.rejects(check("snake", failing), { kind });
  }
});

test("a pasted output is judged by its tokens", () => {
  const verdict = (output: string) => core.judge("snake", "5 0 1 9 D", output).verdict;
  assert.deepEqual(["5", "\ufeff 5\r\n", "6", ""].map(verdict), ["AC", "AC", "WA", "WA"]);
});

test("an invalid input has its place", () => {
  assert.throws(() => core.solve("snake", "5\n0\n1\n9 X\n"), {
    kind: "request",
    place: { line: 4, column: 3 },
  });
});

test("a problem is found by its number or a part of a name", () => {
  const ids = (query: string) => core.problems(query).map(({ id }) => id);
  assert.deepEqual(ids("3190번"), ["snake"]);
  assert.deepEqual(ids("SNAKE"), ["snake", "huge-snake"]);
  assert.deepEqual(ids("아기상어".normalize("NFD")), ["baby-shark"]);
});

test("a source is read in any usual encoding, and a binary file is refused", () => {
  const saved = [
    Buffer.from("\ufeff# 뱀\r\n"),
    Buffer.from("\ufeff# 뱀\r\n", "utf16le"),
    Buffer.from([0x23, 0x20, 0xb9, 0xec, 0x0a]),
  ];
  for (const bytes of saved) assert.equal(core.readFile(bytes, "source"), "# 뱀\n");
  assert.throws(() => core.readFile(Buffer.from("\x7fELF\0\0"), "source"), { kind: "request" });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPrints, type Harness } from "./harness.ts";

/** Each prints the sum of its input. */
const SUMS = {
  input: "print(int(input()) + int(input()))",
  "sys.stdin": "import sys\nprint(sum(map(int, sys.stdin)))",
  "sys.stdin.buffer":
    "import sys\nsys.stdout.buffer.write(b'%d\\n' % sum(map(int, sys.stdin.buffer.read().split())))",
  "open(0) and exit()": "print(sum(map(int, open(0))))\nexit()\nprint('no')",
  "/dev/stdin and a writer left open":
    "out = open(1, 'w')\nout.write(f\"{sum(map(int, open('/dev/stdin')))}\\n\")",
  "os.fstat and os._exit": `import io, os
line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
os.write(1, b"%d\\n" % (int(line()) + int(line())))
os._exit(0)`,
  "__main__ and atexit": `# -*- coding: cp949 -*-
import atexit
if __name__ == "__main__" and len("한글") == 2:
    atexit.register(print, int(input()) + int(input()))`,
  "a thread with deep recursion": `import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
def down(n): return down(n - 1) if n else int(input()) + int(input())
thread = threading.Thread(target=lambda: print(down(100000)))
thread.start()
thread.join()`,
  "deep recursion through lru_cache": `import sys
from functools import lru_cache
sys.setrecursionlimit(20100)
@lru_cache(None)
def down(n): return down(n - 1) if n else int(input()) + int(input())
print(down(20000))`,
  "a long linked list": `class Link:
    def __init__(self, rest): self.rest = rest
head = None
for _ in range(50000): head = Link([head])
head = None
print(int(input()) + int(input()))`,
  "sys.maxsize as infinity":
    "import sys\nprint(min(sys.maxsize, int(input()) + int(input()) + 2**40) - 2**40)",
  "a file that it may do without": `import sys
try: sys.stdin, sys.stdout = open("input.txt"), open("output.txt", "w")
except OSError: pass
print(sum(map(int, sys.stdin)))`,
};

/** Each prints False unless an earlier case has reached it. */
const LEAKS = {
  "a global": "try: print(seen)\nexcept NameError: print(False)\nseen = True",
  "a library's attribute":
    "import heapq\ntry: print(heapq.seen)\nexcept AttributeError: print(False)\nheapq.seen = True",
  "a library's state":
    "import decimal\nprint(decimal.getcontext().prec == 5)\ndecimal.getcontext().prec = 5",
  "the recursion limit":
    "import sys\nprint(sys.getrecursionlimit() != 1000)\nsys.setrecursionlimit(5000)",
  "a file": "import os\nprint(os.path.exists('kept'))\nopen('kept', 'w')",
};

export function pythonTests({ call, program }: Harness): void {
  for (const [name, source] of Object.entries(SUMS)) {
    test(`runs a solution with ${name}`, async () => {
      const runs = await (await program("python", source)).runAll(["1\n2\n", "30\n40\n"]);
      assertPrints(runs, ["3\n", "70\n"]);
      assert.equal(runs[0]?.inputFile, undefined);
    });
  }

  for (const [name, source] of Object.entries(LEAKS)) {
    test(`${name} does not reach the next case`, async () => {
      assertPrints(await (await program("python", source)).runAll(["", ""]), [
        "False\n",
        "False\n",
      ]);
    });
  }

  test("programs take turns, each with its arguments", async () => {
    const [first, second] = [
      await program("python", "import sys\nprint(sys.argv[1:])"),
      await program("python", "print(2)"),
    ];
    const runs = [
      await first.run("", { args: ["7", "90"] }),
      await second.run(),
      await first.run("", { fresh: true }),
    ];
    assertPrints(runs, ["['7', '90']\n", "2\n", "[]\n"]);
  });

  test("a long search, which two workers share, keeps its order around failures", async () => {
    const echo = await program("python", "n = int(input())\nprint(n)\nexit(n % 97 == 0)");
    const numbers = Array.from({ length: 3000 }, (_, index) => index + 1);
    const runs = await echo.runAll(numbers.map(String));
    assert.deepEqual(
      runs.map(({ stdout, ending }) => [stdout, ending]),
      numbers.map((n) => [`${n}\n`, { kind: "exited", code: Number(n % 97 === 0) }]),
    );
  });

  test("a file that is read in place of standard input gets the input", async () => {
    const run = await (await program("python", "print(open('../data/input.txt').read())")).run("5");
    assert.deepEqual([run.stdout, run.inputFile], ["5\n", "../data/input.txt"]);
  });

  test("what a traceback opens is no input file", async () => {
    const run = await (await program("python", "import numpy\nprint(input())")).run("5");
    assert.deepEqual([run.withheld?.kind, run.inputFile], ["feature", undefined]);
  });

  test("a syntax error has its line", async () => {
    const { error } = await call("build", "python", "x = 1\nif x\n  pass");
    assert.match(error?.message ?? "", /SyntaxError: expected ':'/);
    assert.deepEqual(error?.lines, [2]);
  });

  test("each failure is told for what it is, and the next case runs", async () => {
    const failing = await program(
      "python",
      `import sys
def endless(): endless()
def through_c(n): return n and sum(map(through_c, [n - 1]))
exec(input())`,
    );
    const crash = await failing.run("endless()");
    assert.match(crash.stderr, /File "solution.py", line 2, in endless\n[^]*\nRecursionError/);
    assert.deepEqual([crash.ending, crash.withheld], [{ kind: "exited", code: 1 }, undefined]);
    const withheld = async (code: string) => (await failing.run(code)).withheld;
    assert.deepEqual(await withheld("import numpy"), { kind: "feature", name: "numpy" });
    assert.deepEqual(await withheld("len(range(2**40))"), { kind: "word-size" });
    assert.deepEqual(await withheld("sys.setrecursionlimit(10**6); through_c(10**5)"), {
      kind: "stack",
    });
    const ending = async (code: string) =>
      (await failing.run(code, { memoryMb: 32, outputMb: 1 })).ending;
    assert.deepEqual(await ending("sys.exit(3)"), { kind: "exited", code: 3 });
    assert.deepEqual(await ending("while True: print('x' * 999)"), { kind: "output-limit" });
    assert.deepEqual(await ending("[[0] * 9999 for _ in iter(int, 1)]"), { kind: "memory-limit" });
    assertPrints([await failing.run("print(1)")], ["1\n"]);
  });
}

// The built site's engine under Node, with functions in place of solutions.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { CheckRequest, Finding } from "../../src/engine/api.ts";
import type { CoreModule } from "../../src/engine/core.ts";
import type { Build, Remark, Run } from "../../src/runners/runner.ts";
import { SITE } from "../page/actions.ts";

function folderOfCore(): string {
  const assets = join(SITE, "assets");
  return join(assets, readdirSync(assets).find((name) => name.startsWith("core-")) ?? "core");
}

const FOLDER = process.env.BANRYE_WEB_CORE ?? folderOfCore();
const read = (path: string) => readFileSync(join(FOLDER, path));

// The engine reports a panic there, and Node has no such function.
globalThis.reportError = console.error;

const module: CoreModule = await import(pathToFileURL(join(FOLDER, "banrye.js")).href);
await module.default({ module_or_path: new Uint8Array(read("banrye_bg.wasm")).buffer });

export const corpus = (problem: string): string[] =>
  JSON.parse(read(`corpus/${problem}.json`).toString());

export const core = new module.Core({ corpus: async (problem) => corpus(problem) });

/** Is given the input and its right answer, and says how its run differs from a right one. */
export type Solution = (input: string, answer: string, args?: string[]) => Partial<Run>;

export const printing = (text: string): Partial<Run> => ({ stdout: Buffer.from(text) });

/** A failing solution also meets the inputs of the problem's siblings, which need not be valid. */
function answerTo(problem: string, input: string): string {
  try {
    return core.solve(problem, input).expected;
  } catch {
    return "";
  }
}

export function built(problem: string, solution: Solution, remarks: Remark[] = []): Build {
  const run = (bytes: Uint8Array, args?: string[]): Run => {
    const input = Buffer.from(bytes).toString();
    const answer = answerTo(problem, input);
    return {
      ending: { kind: "exited", code: 0 },
      stdout: Buffer.from(answer),
      stderr: new Uint8Array(),
      warm: false,
      timeMs: 1,
      ...solution(input, answer, args),
    };
  };
  return {
    kind: "ready",
    remarks,
    program: { run: async (inputs, { args }) => inputs.map((input) => run(input, args)) },
  };
}

/** As C++, on which no edits are tried, unless the request says otherwise. */
export function check(
  problem: string,
  build: Build | ((source: string) => Build),
  more?: Partial<CheckRequest>,
): Promise<Finding> {
  const request: CheckRequest = {
    problem,
    language: "cpp",
    source: "a\nb\nc\n",
    seed: 0,
    saved: [],
  };
  return core.check(
    { ...request, cases: 200, ...more },
    {
      load: async () => undefined,
      build: async (source) => (typeof build === "function" ? build(source) : build),
      run: (program, inputs, conditions) => program.run(inputs, conditions),
      progress: () => undefined,
      found: () => undefined,
    },
  );
}

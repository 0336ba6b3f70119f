// Runs a batch of inputs, in any language.

import type { Batch, Ran } from "../protocol.ts";
import { type Ending, hasSucceeded, type Run } from "../runner.ts";
import { Process } from "./process.ts";
import type { Send } from "./serve.ts";

/** The inputs after a failure are wasted, so the engine gets to look at the outputs this often. */
const BATCH_MS = 100;

/** What a runtime knows of a run, beside the streams and the ending that its process holds. */
export type Outcome = Pick<Ran, "offsets" | "isSpent"> & Partial<Pick<Run, "crash" | "withheld">>;

export interface Runtime {
  run(process: Process): Outcome | Promise<Outcome>;
  /** Runs the case that has just exhausted the browser's stack in a slower way, which needs less. */
  runDeep(process: Process): Outcome | Promise<Outcome>;
}

export async function runBatch(runtime: Runtime, batch: Batch, send: Send): Promise<void> {
  const deadline = performance.now() + BATCH_MS;
  for (const input of batch.inputs) {
    const attempt = async (how: keyof Runtime): Promise<Ran> => {
      const process = new Process(input, batch, (path) => send({ kind: "missed", path }));
      const start = performance.now();
      const outcome = await runtime[how](process);
      return report(process, outcome, performance.now() - start);
    };
    let ran = await attempt("run");
    if (ran.run.withheld?.kind === "stack") ran = await attempt("runDeep");
    send(ran);
    if (!hasSucceeded(ran.run) || ran.isSpent || performance.now() > deadline) return;
  }
}

function report(process: Process, outcome: Outcome, timeMs: number): Ran {
  const { offsets, isSpent, crash, withheld } = outcome;
  const ending: Ending =
    timeMs > process.limits.timeMs || !process.ending ? { kind: "time-limit" } : process.ending;
  const run = {
    ending,
    stdout: process.stdout.copy(),
    stderr: process.stderr.copy(),
    warm: !process.isFresh,
    timeMs,
    crash,
    withheld,
  };
  return { kind: "ran", run, hasReadInput: process.hasReadInput, offsets, isSpent };
}

/** Chromium and Safari throw the first, and Firefox the second. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /^(Maximum call stack|too much recursion)/.test(error.message);
}

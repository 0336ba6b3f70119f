// A built program: sends it batches, and accounts for the run that never reports.

import { WORKERS } from "./manifest.ts";
import type { Pool } from "./pool.ts";
import type { Code, Ran, Report } from "./protocol.ts";
import { type RemoteWorker, Silence } from "./remote-worker.ts";
import { type Conditions, hasSucceeded, type Language, type Program, type Run } from "./runner.ts";

/** Time for a run that ends at its limit to report. */
const GRACE_MS = 300;
/** A second worker costs a second of a core and its memory, so only a long search gets one. */
const RUNS_BEFORE_TWIN = 200;
const LEAST_SHARED_BATCH = 4;

/** A run, with the file that it looked for. */
type Attempt = Ran & { missed?: string };

export class SandboxedProgram implements Program {
  private inputFile?: string;
  private warmRuns = 0;
  /** The line of each crash so far, by its offsets. */
  private readonly lines = new Map<string, number | undefined>();

  constructor(
    private readonly pool: Pool,
    private readonly language: Language,
    private readonly code: Code,
  ) {}

  run(inputs: Uint8Array[], conditions: Conditions): Promise<Run[]> {
    return this.pool.inTurn((signal) => this.runNow(inputs, conditions, signal));
  }

  private async runNow(
    inputs: Uint8Array[],
    conditions: Conditions,
    signal: AbortSignal,
  ): Promise<Run[]> {
    let attempts = await this.share(inputs, conditions, signal);
    // It first runs as on a judge, so one that falls back to standard input is given no file.
    const wanted = attempts.find(({ missed, hasReadInput }) => missed && !hasReadInput)?.missed;
    if (wanted && !this.inputFile) {
      this.inputFile = wanted;
      attempts = await this.share(inputs, conditions, signal);
    }
    for (const { run, offsets } of attempts) {
      if (run.crash && offsets) run.crash.line = await this.lineAt(offsets, signal);
      run.inputFile = this.inputFile;
    }
    return attempts.map(({ run }) => run);
  }

  /** Gives half of the batch to a second worker, where there is one. */
  private async share(
    inputs: Uint8Array[],
    conditions: Conditions,
    signal: AbortSignal,
  ): Promise<Attempt[]> {
    // The other languages can make a runtime anew within a worker.
    const needsNewWorker = conditions.fresh && this.language === "javascript";
    const worker = await this.readyWorker(needsNewWorker, signal);
    const twin = conditions.fresh ? undefined : this.twinFor(inputs.length, signal);
    if (!twin) {
      return this.attempt(worker, needsNewWorker ? inputs.slice(0, 1) : inputs, conditions, signal);
    }
    const half = Math.ceil(inputs.length / 2);
    const halves = [
      this.attempt(worker, inputs.slice(0, half), conditions, signal),
      this.attempt(twin, inputs.slice(half), conditions, signal),
    ] as const;
    // If one fails, the other must still be idle before the next call.
    await Promise.allSettled(halves);
    const [first, second] = await Promise.all(halves);
    const isWhole = first.length === half && first.every(({ run }) => hasSucceeded(run));
    return isWhole ? [...first, ...second] : first;
  }

  /** The other languages run a small case so quickly that the engine would not keep up. */
  private twinFor(batchSize: number, signal: AbortSignal): RemoteWorker | undefined {
    const isWorthIt = this.language === "python" && navigator.hardwareConcurrency > 1;
    if (!isWorthIt || batchSize < LEAST_SHARED_BATCH) return undefined;
    this.warmRuns += batchSize;
    if (this.warmRuns > RUNS_BEFORE_TWIN) this.pool.startTwin("python", signal);
    return this.pool.twin("python");
  }

  private async attempt(
    worker: RemoteWorker,
    inputs: Uint8Array[],
    conditions: Conditions,
    signal: AbortSignal,
  ): Promise<Attempt[]> {
    if (worker.selected !== this.code) {
      await worker.call("select", [this.code], { signal });
      worker.selected = this.code;
    }
    const batch = { inputs, conditions, inputFile: this.inputFile };
    const attempts: Attempt[] = [];
    let missed: string | undefined;
    const onReport = (report: Report): void => {
      if (report.kind === "missed") missed = report.path;
      else attempts.push({ ...report, missed });
      if (report.kind === "ran") missed = undefined;
    };
    const patienceMs = conditions.limits.timeMs + GRACE_MS;
    worker.hasRun = true;
    try {
      await worker.call("run", [batch], { signal, patienceMs, onReport });
    } catch (error) {
      if (!(error instanceof Silence)) throw error;
      const run = silentRun(error, conditions);
      if (attempts.length < inputs.length) onReport({ kind: "ran", run, hasReadInput: false });
    }
    if (attempts.at(-1)?.isSpent) worker.end();
    return attempts;
  }

  private async readyWorker(mustBeNew: boolean, signal: AbortSignal): Promise<RemoteWorker> {
    const kind = WORKERS[this.language].runner;
    const worker = await this.pool.worker(kind, signal);
    if (mustBeNew && worker.hasRun) worker.end();
    return this.pool.worker(kind, signal);
  }

  private async lineAt(offsets: number[], signal: AbortSignal): Promise<number | undefined> {
    const key = offsets.join();
    if (!this.lines.has(key)) {
      const compiler = await this.pool.worker(WORKERS[this.language].builder, signal);
      this.lines.set(key, await compiler.call("findLine", [this.code, offsets], { signal }));
    }
    return this.lines.get(key);
  }
}

function silentRun({ isFrameLost }: Silence, { fresh, limits }: Conditions): Run {
  return {
    ending: { kind: isFrameLost ? "memory-limit" : "time-limit" },
    stdout: new Uint8Array(),
    stderr: new Uint8Array(),
    warm: !fresh,
    timeMs: isFrameLost ? 0 : limits.timeMs,
  };
}

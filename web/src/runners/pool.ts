// Keeps a started worker of each kind and perhaps its twin, and replaces any that has ended.

import type { Downloads } from "./downloads.ts";
import { Frame } from "./frame.ts";
import { type FileName, unzip, WORKER_FILES, type WorkerKind } from "./manifest.ts";
import { RemoteWorker } from "./remote-worker.ts";
import { RunnerError } from "./runner.ts";

export class Pool {
  private frame?: Frame;
  private readonly workers = new Map<WorkerKind, RemoteWorker>();
  /** Null while one is starting, and for good if the browser could not start it. */
  private readonly twins = new Map<WorkerKind, RemoteWorker | null>();
  private stopper = new AbortController();
  private lastWork: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sandbox: MessagePort,
    private readonly downloads: Downloads,
  ) {}

  /** Does the work after all that was asked before it. The next {@link stop} aborts its signal. */
  inTurn<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { signal } = this.stopper;
    const result = this.lastWork.then(() => work(signal));
    this.lastWork = result.catch(() => {});
    return result;
  }

  stop(): void {
    this.stopper.abort(new RunnerError("stopped", "stopped"));
    this.stopper = new AbortController();
  }

  /** Notices a frame that the system has ended while it was idle. */
  async checkFrame(): Promise<void> {
    await this.frame?.answers();
  }

  async worker(kind: WorkerKind, signal: AbortSignal): Promise<RemoteWorker> {
    const known = this.workers.get(kind);
    if (known?.isAlive) return known;
    const worker = await this.start(kind, signal);
    this.workers.set(kind, worker);
    return worker;
  }

  /** A second worker of the kind, if one is ready. */
  twin(kind: WorkerKind): RemoteWorker | undefined {
    const twin = this.twins.get(kind);
    return twin?.isAlive ? twin : undefined;
  }

  /** Nothing waits for it, since the first worker can do all the work. */
  startTwin(kind: WorkerKind, signal: AbortSignal): void {
    if (this.twins.get(kind) === null || this.twin(kind)) return;
    this.twins.set(kind, null);
    this.start(kind, signal).then(
      (twin) => this.twins.set(kind, twin),
      () => signal.aborted && this.twins.delete(kind),
    );
  }

  private async start(kind: WorkerKind, signal: AbortSignal): Promise<RemoteWorker> {
    if (!this.frame || this.frame.isLost) {
      const script = await unzip(this.downloads.get("frame.js"));
      this.frame = new Frame(this.sandbox, await script.text());
    }
    signal.throwIfAborted();
    const files = WORKER_FILES[kind].map((name): [FileName, Blob] => [
      name,
      this.downloads.get(name),
    ]);
    const worker = new RemoteWorker(this.frame, files);
    await worker.call("start", [], { signal });
    return worker;
  }
}

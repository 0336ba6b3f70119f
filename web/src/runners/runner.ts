// What the engine may ask of the runners. They return facts; verdicts and sentences are the engine's.

export type Language = "python" | "javascript" | "c" | "cpp";

/** Calls take turns, here and on its programs. Each may reject with a {@link RunnerError}. */
export interface Runners {
  /** Downloads and starts a language's runtime, unless that is done. After a failure, call it again. */
  load(language: Language, onProgress?: (progress: Progress) => void): Promise<void>;
  /** Loads the runtime too, if need be. */
  build(language: Language, source: string): Promise<Build>;
  /** Ends what is under way or waiting, which rejects as `stopped`. Runtimes and programs stay usable. */
  stop(): void;
}

/** In bytes. Once they are equal, the runtime is starting. */
export interface Progress {
  loaded: number;
  total: number;
}

/** The name of the source in compilers' messages and in tracebacks. */
export const SOURCE_NAMES: Record<Language, string> = {
  python: "solution.py",
  javascript: "solution.cjs",
  c: "solution.c",
  cpp: "solution.cpp",
};

export type Build =
  | { kind: "ready"; program: Program; remarks: Remark[] }
  | {
      kind: "compile-error";
      message: string;
      /** The lines of the source that have errors. */
      lines: number[];
      /** Set if the source may well compile on a judge. */
      withheld?: Withheld;
    };

export type Remark =
  /** The usual standard rejected the source, and another took it: "C++17" and "C++20". */
  | { kind: "other-standard"; usual: string; taken: string }
  /** JavaScript that runs only as an ES module. */
  | { kind: "es-module" }
  /** The source has a plain `long`, which could not be given the judge's 64 bits. */
  | { kind: "narrow-long" };

export interface Program {
  /**
   * Runs the inputs in turn, and at least the first. It stops after a run that does not exit with 0,
   * and once it has taken a tenth of a second.
   */
  run(inputs: Uint8Array[], conditions: Conditions): Promise<Run[]>;
}

export interface Conditions {
  /** Whether each input gets a runtime that no other case has touched. */
  fresh: boolean;
  /** With the language's allowance. The runtime's own footprint comes on top. */
  limits: Limits;
  /** The program's arguments. A switched program takes the number of its edit and its fuel. */
  args?: string[];
}

export interface Limits {
  /** By the wall clock, since a browser tells no CPU time. */
  timeMs: number;
  memoryMb: number;
  outputMb: number;
}

export interface Run {
  ending: Ending;
  stdout: Uint8Array;
  /** The start and the end, if there was much. A traceback reads as on the command line. */
  stderr: Uint8Array;
  warm: boolean;
  timeMs: number;

  /** Set after a signal. An exception of Python or JavaScript is told in `stderr`. */
  crash?: Crash;
  /** Set if the run failed for want of something that a judge may have. */
  withheld?: Withheld;
  /** The relative path that it reads in place of standard input, and in which it was given the input. */
  inputFile?: string;
}

export function hasSucceeded({ ending }: Run): boolean {
  return ending.kind === "exited" && ending.code === 0;
}

export type Ending =
  | { kind: "exited"; code: number }
  /** With the signal that Linux would send: 4 SIGILL, 6 SIGABRT, 8 SIGFPE or 11 SIGSEGV. */
  | { kind: "signalled"; signal: number }
  | { kind: "time-limit" }
  | { kind: "memory-limit" }
  | { kind: "output-limit" };

export interface Crash {
  /** The runtime's own words, such as "divide by zero". */
  cause: string;
  /** In the source, from 1. */
  line?: number;
}

export type Withheld =
  /** The browser's call stack ran out, which is far smaller than a judge's. */
  | { kind: "stack" }
  /** Python failed on a C integer, which has 32 bits here and 64 on a judge. */
  | { kind: "word-size" }
  /** A module, a header or a function that is not here, such as `numpy` or `ext/rope`. */
  | { kind: "feature"; name: string };

/** Why a call has no result. It is never the solution's fault. */
export class RunnerError extends Error {
  /** `download` can be tried again. `browser` means that the sandbox or a runtime failed in this browser. */
  readonly kind: "download" | "stopped" | "browser";

  /** The message is a detail in English, such as an address and its status. */
  constructor(kind: RunnerError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

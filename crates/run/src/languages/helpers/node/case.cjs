// One case, with its own stand-ins for `process`, `console`, `fs` and `readline`.
// A solution that reaches for anything else of Node's is unfit, and runs in fresh processes.
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable } = require("stream");
const util = require("util");

const CHUNK = 1 << 16;
const inputBuffer = Buffer.alloc(CHUNK);

/** Thrown to unwind a case that has ended. */
const ENDED = Object.freeze({});

function once(make) {
  let made;
  return () => (made ??= make());
}

class Case {
  constructor(solution, args) {
    this.solution = solution;
    this.args = args;
    this.obstacle = null;
    /** Set once the case has ended; nothing that it prints after that counts. */
    this.exitCode = null;
    this.pending = "";
    this.cleanups = [];
    this.process = this.makeProcess();
  }

  end(exitCode) {
    if (this.exitCode !== null) return;
    this.flush();
    this.exitCode = exitCode;
    for (const cleanup of this.cleanups) cleanup();
  }

  exit(code = this.process.exitCode) {
    if (!Number.isInteger(code ?? 0)) this.refuse("process.exit");
    this.end(code ?? 0);
    throw ENDED;
  }

  refuse(obstacle) {
    if (this.exitCode === null) this.obstacle = obstacle;
    this.end(1);
    throw ENDED;
  }

  crash(error) {
    if (this.exitCode !== null) return;
    this.write(2, `${util.inspect(error)}\n`);
    this.end(1);
  }

  write(descriptor, data) {
    // Throwing again gets out of a loop that caught the exit.
    if (this.exitCode !== null) throw ENDED;
    if (descriptor === 1 && typeof data === "string") {
      this.pending += data;
      if (this.pending.length >= CHUNK) this.flush();
    } else {
      this.flush();
      fs.writeSync(descriptor, data);
    }
  }

  flush() {
    if (this.pending) fs.writeSync(1, this.pending);
    this.pending = "";
  }

  /** `members`, in place of `real`. To use any other member of `real` is to be unfit. */
  standIn(owner, real, members) {
    const lacks = (name) => !(name in members) && name in real();
    return new Proxy(members, {
      get: (_, name) => (lacks(name) ? this.refuse(`${owner}.${String(name)}`) : members[name]),
      has: (_, name) => name in members || name in real(),
      ownKeys: () => this.refuse(owner),
    });
  }

  makeOutput(descriptor) {
    const owner = descriptor === 1 ? "process.stdout" : "process.stderr";
    const write = (data, ...rest) => {
      if (rest.length > 0) this.refuse(`${owner}.write`);
      this.write(descriptor, data);
      return true;
    };
    return this.standIn(owner, () => process.stdout, { fd: descriptor, write });
  }

  makeInput() {
    const deliver = () => {
      if (input.destroyed) return;
      const length = fs.readSync(0, inputBuffer);
      input.push(length > 0 ? Buffer.from(inputBuffer.subarray(0, length)) : null);
    };
    const input = new Readable({ read: () => setImmediate(deliver) });
    this.cleanups.push(() => input.destroy());
    return Object.assign(input, { fd: 0 });
  }

  makeProcess() {
    const stdin = once(() => this.makeInput());
    const env = once(() => ({ ...process.env }));
    return this.standIn("process", () => process, {
      get stdin() {
        return stdin();
      },
      get env() {
        return env();
      },
      stdout: this.makeOutput(1),
      stderr: this.makeOutput(2),
      argv: [process.execPath, this.solution.filename, ...this.args],
      platform: process.platform,
      exitCode: undefined,
      exit: (code) => this.exit(code),
      cwd: () => process.cwd(),
      nextTick: (...args) => process.nextTick(...args),
    });
  }

  makeConsole() {
    // The real console prints through these, which a solution may have replaced.
    const printer =
      (stream) =>
      (...args) =>
        void this.process[stream].write(`${util.format(...args)}\n`);
    const [log, error] = [printer("stdout"), printer("stderr")];
    return this.standIn("console", () => console, {
      log,
      info: log,
      debug: log,
      error,
      warn: error,
    });
  }

  makeFs() {
    const writer =
      (name) =>
      (target, data, ...rest) => {
        if ((target !== 1 && target !== 2) || rest.length > 0) this.refuse(`fs.${name}`);
        this.write(target, data);
        return name === "writeSync" ? Buffer.byteLength(data) : undefined;
      };
    return this.standIn("fs", () => fs, {
      readFileSync: (...args) => fs.readFileSync(...args),
      readSync: (...args) => fs.readSync(...args),
      existsSync: (name) => fs.existsSync(name),
      writeSync: writer("writeSync"),
      writeFileSync: writer("writeFileSync"),
    });
  }

  makeModule(name) {
    switch (name) {
      case "fs":
        return this.makeFs();
      case "readline":
        return this.standIn(name, () => readline, {
          createInterface: (...args) => readline.createInterface(...args),
        });
      case "process":
        return this.process;
      case "path":
        return { ...path };
      case "os":
        return this.standIn(name, () => require("os"), { EOL: "\n" });
      default:
        return this.refuse(name);
    }
  }

  /** Starts a timer that ends with the case. */
  makeTimer(start, stop) {
    return (...args) => {
      if (this.exitCode !== null) throw ENDED;
      const timer = start(...args);
      this.cleanups.push(() => stop(timer));
      return timer;
    };
  }

  makeGlobal(name, global) {
    switch (name) {
      case "global":
        return global;
      case "process":
        return this.process;
      case "console":
        return this.makeConsole();
      case "setTimeout":
      case "setInterval":
        return this.makeTimer(globalThis[name], clearTimeout);
      case "setImmediate":
        return this.makeTimer(setImmediate, clearImmediate);
      case "clearTimeout":
      case "clearInterval":
      case "clearImmediate":
      case "queueMicrotask":
        return (argument) => globalThis[name](argument);
      case "structuredClone":
        // Its copies belong to our context, which only these words could tell.
        return this.solution.words.has("instanceof") || this.solution.words.has("prototype")
          ? undefined
          : (value) => structuredClone(value);
      default:
        return undefined;
    }
  }

  start({ global, entry }) {
    const { filename, nodeGlobals } = this.solution;
    for (const name of nodeGlobals) {
      const value = this.makeGlobal(name, global);
      const refuse = () => this.refuse(name);
      const property = value ? { value, writable: true } : { get: refuse, set: refuse };
      Object.defineProperty(global, name, { ...property, configurable: true });
    }
    const modules = new Map();
    const load = (id) => {
      const name = String(id).replace(/^node:/, "");
      if (!modules.has(name)) modules.set(name, this.makeModule(name));
      return modules.get(name);
    };
    const exports = {};
    load.main = { exports, filename };
    entry.call(exports, exports, load, load.main, filename, path.dirname(filename));
  }

  /** Called when nothing is left to run. */
  finish() {
    const code = this.process.exitCode ?? 0;
    if (!Number.isInteger(code)) this.obstacle ??= "process.exitCode";
    this.end(code);
  }
}

module.exports = { Case };

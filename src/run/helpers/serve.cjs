// A warm server for Node (see warm.rs): a new context for each case.
//
// A case gets its own stand-ins for `process`, `console`, `fs` and `readline`. If it reaches for
// anything else of Node's, the program is declared unfit and runs in fresh processes.
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const { Readable } = require("stream");
const util = require("util");
const vm = require("vm");

const [REQUESTS, REPLIES, REQUEST_SIZE] = [60, 61, 4096];
const [READY, UNFIT] = [0, 2];
const CHUNK = 1 << 16;

/** Thrown to unwind a case that has ended. */
const ENDED = Object.freeze({});

const filename = path.resolve(process.argv[2]);
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
  { filename },
);

// An ordinary global object, where Node has it, makes every use of a built-in faster.
const newGlobal = () =>
  vm.runInContext("globalThis", vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {}));

const words = new Set(source.match(/[\w$]+/g));
const builtIns = new Set(Object.getOwnPropertyNames(newGlobal()));
/** The globals of Node's own that the solution names. */
const wantedGlobals = Object.getOwnPropertyNames(globalThis).filter(
  (name) => words.has(name) && (name === "console" || !builtIns.has(name)),
);

class Case {
  constructor(args) {
    this.args = args;
    this.state = READY;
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
    if (!Number.isInteger(code ?? 0)) this.refuse();
    this.end(code ?? 0);
    throw ENDED;
  }

  refuse() {
    if (this.exitCode === null) this.state = UNFIT;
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
  standIn(real, members) {
    const lacks = (name) => !(name in members) && name in real();
    return new Proxy(members, {
      get: (_, name) => (lacks(name) ? this.refuse() : members[name]),
      has: (_, name) => name in members || name in real(),
      ownKeys: () => this.refuse(),
    });
  }

  makeOutput(descriptor) {
    const write = (data, ...rest) => {
      if (rest.length > 0) this.refuse();
      this.write(descriptor, data);
      return true;
    };
    return this.standIn(() => process.stdout, { fd: descriptor, write });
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
    return this.standIn(() => process, {
      get stdin() {
        return stdin();
      },
      get env() {
        return env();
      },
      stdout: this.makeOutput(1),
      stderr: this.makeOutput(2),
      argv: [process.execPath, filename, ...this.args],
      platform: process.platform,
      exitCode: undefined,
      exit: (code) => this.exit(code),
      cwd: () => process.cwd(),
      nextTick: (...args) => process.nextTick(...args),
    });
  }

  makeConsole() {
    // The real console prints through these, which a solution may have replaced.
    const printer = (stream) => (...args) => void this.process[stream].write(`${util.format(...args)}\n`);
    const [log, error] = [printer("stdout"), printer("stderr")];
    return this.standIn(() => console, { log, info: log, debug: log, error, warn: error });
  }

  makeFs() {
    const writer = (name) => (target, data, ...rest) => {
      if ((target !== 1 && target !== 2) || rest.length > 0) this.refuse();
      this.write(target, data);
      return name === "writeSync" ? Buffer.byteLength(data) : undefined;
    };
    return this.standIn(() => fs, {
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
        return this.standIn(() => readline, {
          createInterface: (...args) => readline.createInterface(...args),
        });
      case "process":
        return this.process;
      case "path":
        return { ...path };
      case "os":
        return this.standIn(() => require("os"), { EOL: "\n" });
      default:
        return this.refuse();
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
        return words.has("instanceof") || words.has("prototype")
          ? undefined
          : (value) => structuredClone(value);
      default:
        return undefined;
    }
  }

  start() {
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
    const global = globalOf.runInContext(context);
    for (const name of wantedGlobals) {
      const value = this.makeGlobal(name, global);
      const refuse = () => this.refuse();
      const property = value ? { value, writable: true } : { get: refuse, set: refuse };
      Object.defineProperty(global, name, { ...property, configurable: true });
    }
    const modules = new Map();
    const load = (id) => {
      const name = String(id).replace(/^node:/, "");
      if (!modules.has(name)) modules.set(name, this.makeModule(name));
      return modules.get(name);
    };
    const main = { exports: {}, filename };
    const { exports } = main;
    Object.assign(load, { main });
    script.runInContext(context).call(exports, exports, load, main, filename, path.dirname(filename));
  }

  /** Called when nothing is left to run. */
  finish() {
    try {
      this.exit();
    } catch {
      // `exit` always unwinds.
    }
  }
}

const globalOf = new vm.Script("globalThis");
const inputBuffer = Buffer.alloc(CHUNK);
const request = Buffer.alloc(REQUEST_SIZE);

function once(make) {
  let made;
  return () => (made ??= make());
}

function reply(state, exitCode) {
  fs.writeSync(REPLIES, BigInt64Array.from([state, (exitCode & 255) << 8, -1, 0], BigInt));
}

let current = null;

function nextCase() {
  const length = fs.readSync(REQUESTS, request);
  if (length < 4) process.exit(0);
  current = new Case(request.toString("utf8", 4, length).split("\0").slice(0, -1));
  try {
    current.start();
  } catch (error) {
    current.crash(error);
  }
}

// A case is over when a fresh process would be: when the event loop runs dry.
process.on("beforeExit", () => {
  current.finish();
  reply(current.state, current.exitCode);
  setImmediate(nextCase);
});
process.on("uncaughtException", (error) => current.crash(error));

// `import()` and code built from strings can reach what we cannot see coming.
reply(/\b(import|eval|Function)\s*\(/.test(source) ? UNFIT : READY, 0);
setImmediate(nextCase);

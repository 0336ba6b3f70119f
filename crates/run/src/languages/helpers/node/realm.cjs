// The context that a case runs in: a new one, or the last one if it is still as good as new.
"use strict";

const fs = require("fs");
const vm = require("vm");

const GLOBAL = new vm.Script("globalThis");

/** With these a solution could change a built-in where `Realm.reset` does not look. */
const REACHES_DEEP =
  /proto|\.\s*constructor|["'`]constructor|definePropert|__define|callee|caller|RegExp|Reflect|Weak|Finalization/i;

// An ordinary global object, where Node has it, makes every use of a built-in faster.
const newContext = () => vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});

class Solution {
  constructor(filename) {
    const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
    const builtIns = Object.getOwnPropertyNames(GLOBAL.runInContext(newContext()));
    const isNodes = (name) => name === "console" || !builtIns.includes(name);
    this.filename = filename;
    this.script = new vm.Script(
      `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
      { filename },
    );
    this.words = new Set(source.match(/[\w$]+/g));
    const named = Object.getOwnPropertyNames(globalThis).filter((name) => this.words.has(name));
    /** The globals that it names: those that Node adds, and those of the language. */
    this.nodeGlobals = named.filter(isNodes);
    this.builtIns = named.filter((name) => !isNodes(name) && name !== "globalThis");
    // Code that is imported or built from strings may use what we have not seen.
    this.obstacle = /\b(import|eval|Function)\s*\(/.exec(source)?.[1] ?? null;
    this.mayReuseRealm = !REACHES_DEEP.test(source);
  }
}

/** An object's own properties, to compare with later. */
class Fingerprint {
  constructor(object) {
    this.object = object;
    this.keys = Reflect.ownKeys(object);
    this.values = this.keys.map((key) => object[key]);
  }

  matches() {
    const { object, keys, values } = this;
    return (
      Object.isExtensible(object) &&
      Reflect.ownKeys(object).length === keys.length &&
      keys.every((key, index) => Object.is(object[key], values[index]))
    );
  }
}

class Realm {
  constructor(solution) {
    const context = newContext();
    this.global = GLOBAL.runInContext(context);
    /** The solution as a function, so that its top-level variables are new at each call. */
    this.entry = solution.script.runInContext(context);
    if (solution.mayReuseRealm) {
      delete this.global.console;
      const named = solution.builtIns.map((name) => this.global[name]);
      const objects = [this.global, ...named.filter((value) => Object(value) === value)];
      this.fingerprints = objects.map((object) => new Fingerprint(object));
      this.firstGlobals = new Set(Reflect.ownKeys(this.global));
    }
  }

  /** Removes the globals that a case added. Returns whether another case may run here. */
  reset() {
    if (!this.fingerprints) return false;
    for (const key of Reflect.ownKeys(this.global)) {
      if (!this.firstGlobals.has(key)) Reflect.deleteProperty(this.global, key);
    }
    return this.fingerprints.every((fingerprint) => fingerprint.matches());
  }
}

module.exports = { Realm, Solution };

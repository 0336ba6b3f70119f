// A warm server for Node (see warm.rs). For now it declares every program unfit.
"use strict";
require("fs").writeSync(61, new BigInt64Array([2n, 0n, 0n, 0n]));

#!/usr/bin/env node
// Runs the `main` of a wasm32-unknown-unknown program. That target's `std` has no input, output or
// clock, so a program that needs them imports the `host` functions below. A panic traps.
//
//   .ci/run-wasm.mjs FILE

import { readFileSync, readSync, writeSync } from "node:fs";

// Deep enough to get past the panic machinery.
Error.stackTraceLimit = 40;

/** @type {(address: number, length: number) => Uint8Array} */
const bytes = (address, length) => new Uint8Array(instance.exports.memory.buffer, address, length);

const host = {
  /** @type {(address: number, capacity: number) => number} */
  read_stdin: (address, capacity) => readSync(0, bytes(address, capacity)),
  /** @type {(address: number, length: number) => number} */
  write_stdout: (address, length) => writeSync(1, bytes(address, length)),
  /** @type {() => number} */
  milliseconds: () => performance.now(),
};

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
process.exitCode = instance.exports.main(0, 0);

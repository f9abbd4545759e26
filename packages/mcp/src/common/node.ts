/**
 * Node's modules, for code that every shell command loads. Importing one of them evaluates all its
 * lazy exports, which for these costs more than the rest of a command does.
 */
export const fs = process.getBuiltinModule("node:fs");
export const net = process.getBuiltinModule("node:net");
export const path = process.getBuiltinModule("node:path");

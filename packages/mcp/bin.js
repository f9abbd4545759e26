#!/usr/bin/env node
// Not built, so that package managers can link it before there is a build.

// It must come before the code that it caches. An old Node lacks it, and `main` explains that.
process.getBuiltinModule?.("node:module").enableCompileCache?.();
const { main } = await import("./dist/main.mjs");

process.exit(await main(process.argv.slice(2), process.env));

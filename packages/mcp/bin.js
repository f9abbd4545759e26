#!/usr/bin/env node
// Not built, so that package managers can link it before there is a build.
import { main } from "./dist/main.mjs";

process.exit(await main(process.argv.slice(2), process.env));

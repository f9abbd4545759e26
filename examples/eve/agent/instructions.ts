import { defineInstructions } from "eve/instructions";
import { browsers } from "./lib/browsers.ts";

export default defineInstructions({ content: browsers.instructions() });

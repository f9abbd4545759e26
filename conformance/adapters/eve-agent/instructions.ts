import { facadeInstructions } from "@stagehand-facade/core";
import { defineInstructions } from "eve/instructions";

export default defineInstructions({ content: facadeInstructions() });

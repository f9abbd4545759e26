import { facadeTools } from "@stagehand-facade/eve";
import { defineDynamic } from "eve/tools";
import { browsers } from "../lib/browsers.ts";

export default defineDynamic(() => facadeTools(browsers));

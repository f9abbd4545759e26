import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { noticeText } from "./notices.ts";
import { root } from "./workspace.ts";

writeFileSync(join(root, "packages/core/NOTICE"), noticeText());

import type { CallResult } from "@stagehand-facade/core";
import { fs, path } from "../common/node.ts";

/** Settles once the text has left, since the process then exits. A reader may stop early. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  return new Promise((resolve) => {
    stream.on("error", () => resolve()).write(`${text}\n`, () => resolve());
  });
}

/** Writes a result's pictures to `out`, or else into `folder`, and gives their paths. */
export function savePictures({ content }: CallResult, folder: string, out?: string): string[] {
  const stamp = new Date().toISOString().replaceAll(/\D/g, "");
  return content
    .filter((part) => part.type === "image")
    .map(({ data, mimeType }, index) => {
      const extension = mimeType === "image/png" ? ".png" : ".jpg";
      const { dir, name, ext } = path.parse(
        out ? path.resolve(out) : path.join(folder, `screenshot-${stamp}${extension}`),
      );
      const file = path.join(dir, `${name}${index > 0 ? `-${index + 1}` : ""}${ext}`);
      fs.mkdirSync(dir, { recursive: true });
      fs.writeFileSync(file, data, "base64");
      return file;
    });
}

import { expect, test } from "vitest";
import { toHeaderList } from "../../../protocol/network.ts";
import { classify, guessFilename } from "./classify.ts";

test.each([
  ["text/html; charset=utf-8", "", "shown"],
  ["application/problem+json", "inline; filename=a.json", "shown"],
  ["image/png", 'filename="a.png"', "shown"],
  ["text/html", "ATTACHMENT", "saved"],
  ["Text/CSV", "", "saved"],
  ["image/tiff", "", "saved"],
  ["application/octet-stream", "inline", "saved"],
  ["application/pdf", "", "undecided"],
  ["", "", "undecided"],
])("%j with the disposition %j is %s", (type, disposition, wanted) => {
  const headers = toHeaderList({ "Content-Type": type, "Content-Disposition": disposition });
  expect(classify(headers)).toBe(wanted);
});

test.each([
  [`attachment; filename="plain.txt"; filename*=UTF-8''%C3%A9.txt`, "link.txt", "é.txt"],
  [String.raw`attachment; filename="a \"b\"; c.txt"`, "", 'a "b"; c.txt'],
  ["attachment; filename=../100%.txt", "", ".._100%.txt"],
  ["attachment", "link.txt", "link.txt"],
  ["attachment", "", "last part.zip"],
])("names %j from a link named %j", (disposition, linkName, wanted) => {
  const headers = toHeaderList({ "content-disposition": disposition });
  expect(guessFilename("http://a.test/x/last%20part.zip?q=1", headers, linkName)).toBe(wanted);
});

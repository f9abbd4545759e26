import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";
const root = document.querySelector("#e");
root.contentEditable = "true";
const editor = createEditor();
editor.setRootElement(root);
registerRichText(editor);
editor.update(() =>
  $getRoot().append(
    $createParagraphNode().append(
      $createTextNode("Dear "),
      $createTextNode("Ada").setFormat("bold"),
      $createTextNode(","),
    ),
    $createParagraphNode().append($createTextNode("see you on Monday.")),
  ),
);
window.state = () =>
  editor.read(() => ({
    paragraphs: $getRoot().getChildrenSize(),
    text: $getRoot()
      .getChildren()
      .map((block) => block.getTextContent())
      .join("\n"),
    bold: $getRoot()
      .getAllTextNodes()
      .some((node) => node.hasFormat("bold")),
  }));

import { Editor } from "@tiptap/core";
import { StarterKit } from "@tiptap/starter-kit";
const editor = new Editor({
  element: document.querySelector("#e"),
  extensions: [StarterKit],
  content: "<p>Dear <b>Ada</b>,</p><p>see you on Monday.</p>",
});
window.state = () => ({
  paragraphs: editor.state.doc.childCount,
  text: editor.getText({ blockSeparator: "\n" }),
  bold: editor.getHTML().includes("<strong>Ada"),
});

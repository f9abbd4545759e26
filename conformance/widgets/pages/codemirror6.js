import { EditorView, basicSetup } from "codemirror";
const view = new EditorView({
  doc: window.longFile,
  extensions: basicSetup,
  parent: document.body,
});
window.state = () => view.state.doc.toString();

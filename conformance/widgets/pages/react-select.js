import { createElement } from "react";
import { createRoot } from "react-dom/client";
import Select from "react-select";
import AsyncSelect from "react-select/async";
const options = ["Paris Nord", "Paris", "Porto", "Prague"].map((label) => ({
  label,
  value: label,
}));
const chosen = {};
const box = (type, name, props) =>
  createElement(type, {
    key: name,
    "aria-label": name,
    onChange: (value) => (chosen[name] = [value].flat().map(({ label }) => label)),
    ...props,
  });
const loadOptions = (text, give) =>
  void setTimeout(() => give(options.filter(({ label }) => label.includes(text))), 200);
createRoot(document.querySelector("#e")).render([
  box(Select, "From", { options, isSearchable: false }),
  box(AsyncSelect, "To", { loadOptions }),
  box(Select, "Via", { options, isMulti: true }),
]);
window.state = () => chosen;

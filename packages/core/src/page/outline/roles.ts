function set(names: string): Set<string> {
  return new Set(names.split(" "));
}

export const CONTROL_ROLES = set(
  "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem combobox textbox searchbox spinbutton slider doc-noteref doc-backlink doc-biblioref doc-glossref",
);

/** Their content is a value, not a name. */
export const VALUE_ROLES = set("combobox textbox searchbox spinbutton slider");

/** Nothing inside them is shown as text. */
export const OPAQUE_ROLES = set("progressbar meter canvas video audio");

export const GROUP_ROLES = set(
  "banner navigation main contentinfo complementary search form dialog alertdialog alert table grid treegrid tablist tabpanel menu menubar listbox tree radiogroup",
);

/** Without a name these are mere wrappers. */
export const NAMED_GROUP_ROLES = set("region group list toolbar log feed figure application");

export const SKIPPED_TAGS = set(
  "script style noscript template head datalist defs symbol title desc metadata clipPath mask annotation annotation-xml",
);

export const FIELD_TAGS = set("input select textarea");

export const LIST_TAGS = set("ul ol table tbody");

/** Their children are choices, with a role or without. */
export const CHOICE_ROLES = set("menu menubar listbox tree tablist");

export const TABLE_ROLES = set("table grid treegrid");

/** The page or context that a helper works for, when both have the same methods. */
export interface Owner {
  /** As errors name it. */
  name: "page" | "browserContext";
  /** Absent for a context, whose methods apply to all of its tabs. */
  page?: string;
  /** Absent for the context that the browser began with. */
  context?: string;
}

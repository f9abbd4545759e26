/** JSON, but for what JSON would drop or refuse. */
export function show(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const parents: unknown[] = [];
  return JSON.stringify(value, function (this: unknown, _key, item: unknown) {
    if (typeof item === "bigint" || item instanceof RegExp || item instanceof Error)
      return String(item);
    if (typeof item !== "object" || item === null) return item;
    parents.length = parents.indexOf(this) + 1;
    if (parents.includes(item)) return "[Circular]";
    const listed = [Map, Set, URLSearchParams, Headers].some((type) => item instanceof type);
    const shown = listed ? [...(item as Iterable<unknown>)] : item;
    parents.push(item, shown);
    return shown;
  });
}

/** A kind of value that a flag or an environment variable can hold. */
export interface Kind<T> {
  /** Stands for the value in the help. A switch has none. */
  placeholder?: string;
  /** Completes "... must be". */
  expected: string;
  /** Gives `undefined` for text that will not do. */
  read(text: string): T | undefined;
}

export const toggle: Kind<boolean> = {
  expected: "true or false",
  read(text) {
    if (/^(1|true|yes|on)$/i.test(text)) return true;
    return /^(0|false|no|off)$/i.test(text) ? false : undefined;
  },
};

export function text(placeholder: string): Kind<string> {
  return { placeholder, expected: "given a value", read: (value) => value || undefined };
}

export function oneOf<const T extends string>(...choices: T[]): Kind<T> {
  return {
    placeholder: "KIND",
    expected: `one of ${choices.join(", ")}`,
    read: (value) => choices.find((choice) => choice === value.toLowerCase()),
  };
}

/** The default maximum is the longest that a timer can wait. */
export function integer(min: number, max = 2 ** 31 - 1): Kind<number> {
  return {
    placeholder: "N",
    expected: `a whole number from ${min} to ${max}`,
    read: (value) => (/^\d+$/.test(value) && +value >= min && +value <= max ? +value : undefined),
  };
}

export const list: Kind<string[]> = {
  placeholder: "A,B",
  expected: "a list with at least one entry",
  read(value) {
    const entries = value.split(/[\s,]+/).filter(Boolean);
    return entries.length > 0 ? entries : undefined;
  },
};

/** Split before each `--`, since an argument's own value may hold spaces and commas. */
export const browserArgs: Kind<string[]> = {
  placeholder: "ARG",
  expected: "a Chromium argument, such as --lang=fr",
  read: (value) => (value.trim().startsWith("-") ? value.trim().split(/\s+(?=--)/) : undefined),
};

export const size: Kind<{ width: number; height: number }> = {
  placeholder: "WxH",
  expected: "a size such as 1280x720",
  read(value) {
    const [, width, height] = /^([1-9]\d*)[x,]([1-9]\d*)$/i.exec(value) ?? [];
    return width && height ? { width: +width, height: +height } : undefined;
  },
};

export const jsonObject: Kind<Record<string, unknown>> = {
  placeholder: "JSON",
  expected: "a JSON object",
  read: parseJsonObject,
};

export const headers: Kind<Record<string, string>> = {
  placeholder: "JSON",
  expected: "a JSON object of strings",
  read(value) {
    const parsed = parseJsonObject(value);
    const valid = parsed && Object.values(parsed).every((entry) => typeof entry === "string");
    return valid ? (parsed as Record<string, string>) : undefined;
  },
};

export const secretNames: Kind<{ name: string; domains: string[] }[]> = {
  placeholder: "NAME=A,B",
  expected: "a variable's name and its domains, such as PASSWORD=example.com",
  read(value) {
    const secrets = [];
    for (const entry of value.trim().split(/[\s;]+(?=\w+=)/)) {
      const [, name, rest = ""] = /^(\w+)=([^=]+)$/.exec(entry) ?? [];
      const domains = list.read(rest);
      if (!name || !domains) return undefined;
      secrets.push({ name, domains });
    }
    return secrets;
  },
};

/** Gives no reason for a failure: `JSON.parse` would quote the text, which may be secret. */
function parseJsonObject(json: string): Record<string, unknown> | undefined {
  try {
    const parsed: unknown = JSON.parse(json.replace(/^\uFEFF/, ""));
    const isObject = typeof parsed === "object" && parsed !== null && !Array.isArray(parsed);
    return isObject ? (parsed as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

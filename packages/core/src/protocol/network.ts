/** Requests, responses, cookies and downloads as the worker describes them to the sandbox. */

export interface Header {
  name: string;
  value: string;
}

export interface Timing {
  startTime: number;
  domainLookupStart: number;
  domainLookupEnd: number;
  connectStart: number;
  secureConnectionStart: number;
  connectEnd: number;
  requestStart: number;
  responseStart: number;
  responseEnd: number;
}

export interface ResponseData {
  status: number;
  statusText: string;
  headers: Header[];
  timing: Timing;
  httpVersion: string;
  fromServiceWorker: boolean;
  serverAddr: { ipAddress: string; port: number } | null;
  securityDetails: {
    issuer: string;
    protocol: string;
    subjectName: string;
    validFrom: number;
    validTo: number;
  } | null;
}

export interface RequestData {
  context?: string;
  page: string;
  frame: string;
  url: string;
  method: string;
  headers: Header[];
  /** In base64. */
  postData?: string;
  resourceType: string;
  /** The document that a navigation request is for. */
  loaderId?: string;
  redirectedFrom?: ExchangeData;
}

/** One request and what has come of it. A part that the sandbox was sent before is left out. */
export interface ExchangeData {
  id: number;
  request?: RequestData;
  response?: ResponseData;
  end?: { responseEnd: number; errorText?: string };
}

export type Phase = "request" | "response" | "requestfinished" | "requestfailed";

export interface Sizes {
  requestBodySize: number;
  requestHeadersSize: number;
  responseBodySize: number;
  responseHeadersSize: number;
}

export interface ApiResponseData extends ResponseData {
  url: string;
  /** In base64. */
  body: string;
}

export interface Cookie {
  name: string;
  value: string;
  domain: string;
  path: string;
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite: "Strict" | "Lax" | "None";
  partitionKey?: string;
  /** Playwright's own name for the rest of Chromium's partition key. */
  _crHasCrossSiteAncestor?: boolean;
}

/** Cookies and local storage, in Playwright's format. */
export interface StorageState {
  cookies: Cookie[];
  origins: {
    origin: string;
    localStorage: { name: string; value: string }[];
    indexedDB?: unknown[];
  }[];
}

export type SocketEvent =
  | { type: "open"; page: string; url: string }
  | { type: "framesent" | "framereceived"; data: string; binary: boolean }
  | { type: "socketerror"; error: string }
  | { type: "close" };

export interface NetworkEvents {
  /** Without `phase`, it only brings the sandbox up to date. */
  exchange: { phase?: Phase; exchange: ExchangeData };
  /** The request waits for the sandbox's answer. It is described again, because a paused one shows more. */
  route: ExchangeData;
  download: { id: number; page: string; url: string; suggestedFilename: string };
  webSocket: SocketEvent & { id: string };
}

/** The browser joins the values of a repeated header with line breaks. */
export function toHeaderList(headers: Record<string, string>): Header[] {
  return Object.entries(headers).flatMap(([name, values]) =>
    values.split("\n").map((value) => ({ name, value })),
  );
}

export function headerValues(headers: readonly Header[], name: string): string[] {
  const wanted = name.toLowerCase();
  return headers.filter((header) => header.name.toLowerCase() === wanted).map(({ value }) => value);
}

export function headerValue(headers: readonly Header[], name: string): string | null {
  const values = headerValues(headers, name);
  // A cookie's date has a comma of its own.
  return values.length > 0 ? values.join(/^set-cookie$/i.test(name) ? "\n" : ", ") : null;
}

/** By lower-case name. */
export function toHeaderObject(headers: readonly Header[]): Record<string, string> {
  return Object.fromEntries(
    headers.map(({ name }) => [name.toLowerCase(), headerValue(headers, name) ?? ""]),
  );
}

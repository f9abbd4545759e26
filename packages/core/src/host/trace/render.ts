import type { Entry } from "./entry.ts";
import { Html, markup } from "./html.ts";
import { STYLE } from "./style.ts";

/** Over every call, including those that no longer fit on the page. */
export interface Totals {
  since: Date;
  calls: number;
  failures: number;
  browserMs: number;
  elapsedMs: number;
}

/** A second line of defence: the page runs no script and loads nothing. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor((ms % 60_000) / 1000)} s`;
}

function toneOf({ tool, errorCode }: Entry): string {
  return errorCode ? "failed" : tool;
}

function block(name: string, text: string): Html | false {
  if (!text) return false;
  return markup`<section class="${name.toLowerCase()}"><h3>${name}</h3><pre>${text}</pre></section>`;
}

const APPROVERS = { hook: "approved by the app", view: "approved in the live view" };
const MISHAPS: Record<string, string> = { failed: "failed", denied: "denied", stale: "stale" };

function stepList({ steps }: Entry): Html | false {
  if (steps.length === 0) return false;
  const items = steps.map(({ words, state, by }) => {
    const mishap = MISHAPS[state];
    const approval = by && markup` <span class="quiet">${APPROVERS[by]}</span>`;
    return markup`<li>${words}${approval}${mishap && markup` <span class="badge failed">${mishap}</span>`}</li>`;
  });
  return markup`<section><h3>Steps</h3><ol>${items}</ol></section>`;
}

function figure({ number, picture, title, url }: Entry): Html | false {
  if (!picture && !url) return false;
  const image =
    picture && markup`<img tabindex="0" alt="The page after call ${number}" src="${picture}">`;
  return markup`<figure>${image}
<figcaption><b>${title}</b><span title="${url}">${url}</span></figcaption></figure>`;
}

export function renderEntry(entry: Entry): string {
  const { number, tool, mode, errorCode, startedAt, durationMs } = entry;
  const at = startedAt.toISOString();
  const words = [
    block("Input", entry.input),
    stepList(entry),
    entry.notices.map((notice) => markup`<p class="notice">${notice}</p>`),
    block("Result", entry.result) || markup`<p class="quiet">No text was returned.</p>`,
    block("Files", entry.files.join("\n")),
  ];
  return markup`<article id="call-${number}" class="${toneOf(entry)}">
<header><a class="number" href="#call-${number}">${number}</a><h2>${tool}</h2>
<span class="quiet">${mode}</span>${errorCode && markup`<span class="badge">${errorCode}</span>`}
<time datetime="${at}">${at.slice(11, 19)}</time><span class="took">${duration(durationMs)}</span></header>
<div class="body"><div class="words">${words}</div>${figure(entry)}</div></article>
`.source;
}

/** All that comes before the entries. */
export const PAGE_START = markup`<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${new Html(STYLE)}</style>
`.source;

/**
 * The page shows this first, but it ends the file, so that a call only appends its entry and writes
 * this again. HTML lets the page end without closing tags.
 */
export function renderSummary(totals: Totals, entries: Entry[]): string {
  const { since, calls, failures, browserMs, elapsedMs } = totals;
  const started = `${since.toISOString().slice(0, 19).replace("T", " ")} UTC`;
  const timeline = entries.map((entry) => {
    const { number, tool, durationMs } = entry;
    return markup`<a href="#call-${number}" class="${toneOf(entry)}" style="flex-grow:${durationMs + 1}"
title="${number}. ${tool}, ${duration(durationMs)}"></a>`;
  });
  const dropped = calls - entries.length;
  return markup`<title>Browser trace, ${started}</title><div class="summary">
<header class="top"><div><h1>Browser trace</h1><p class="quiet">Stagehand Facade, ${started}</p></div>
<dl><div><dt>Calls</dt><dd>${calls}</dd></div>
<div><dt>Failed</dt><dd class="${failures > 0 && "failed"}">${failures}</dd></div>
<div><dt>In calls</dt><dd>${duration(browserMs)}</dd></div>
<div><dt>Start to end</dt><dd>${duration(elapsedMs)}</dd></div></dl></header>
<nav aria-label="Calls, by the time each took">${timeline}</nav>
${dropped > 0 && markup`<p class="quiet">The first ${dropped} calls are left out, to keep this file small.</p>`}</div>
`.source;
}

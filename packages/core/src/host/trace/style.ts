export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f6f7f9, #101216); --card: light-dark(#fff, #191c22);
  --well: light-dark(#f4f5f8, #12151a); --line: light-dark(#e0e3ea, #2b303a);
  --text: light-dark(#1a1e27, #e5e8ef); --quiet: light-dark(#5f6879, #97a0b2);
  --run: light-dark(#4353d6, #93a0ff); --snapshot: light-dark(#0b7a6b, #4fd1bb);
  --screenshot: light-dark(#8a45c4, #cf9dfa); --failed: light-dark(#c22b36, #ff8b92);
  --notice: light-dark(#8a5a00, #f2c261); --tone: var(--quiet);
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 36px 20px 64px; max-width: 1180px; background: var(--page);
  color: var(--text); font: 15px/1.5 system-ui, sans-serif; display: flex; flex-direction: column; }
.summary { order: -1; }
h1 { margin: 0; font-size: 26px; letter-spacing: -0.02em; }
h2, h3, p, dl, dd, figure, pre { margin: 0; }
.quiet, dt, h3, figcaption, time { color: var(--quiet); }
.run { --tone: var(--run); } .snapshot { --tone: var(--snapshot); }
.screenshot { --tone: var(--screenshot); } .failed { --tone: var(--failed); }
.top { display: flex; flex-wrap: wrap; gap: 16px 48px; justify-content: space-between; align-items: end; }
dl { display: flex; flex-wrap: wrap; gap: 8px 36px; }
dt { font-size: 13px; } dd { font-size: 20px; font-weight: 600; } dd.failed { color: var(--tone); }
nav { display: flex; flex-wrap: wrap; gap: 3px; margin: 22px 0 26px; }
nav a { flex-basis: 6px; height: 14px; border-radius: 4px; background: var(--tone); opacity: 0.8; }
nav a:hover, nav a:focus { opacity: 1; }
article { margin-top: 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card);
  scroll-margin: 16px; }
article.failed, article:target { border-color: var(--tone); }
article > header { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: baseline; padding: 10px 16px;
  border-bottom: 1px solid var(--line); font-variant-numeric: tabular-nums; }
h2 { font-size: 15px; color: var(--tone); overflow-wrap: anywhere; }
.number { min-width: 1.2em; color: var(--quiet); text-decoration: none; }
.badge { padding: 1px 9px; border-radius: 99px; font-size: 13px; color: var(--tone);
  background: color-mix(in srgb, var(--tone) 12%, transparent); }
time { margin-left: auto; font-size: 13px; } .took { min-width: 4em; text-align: right; font-weight: 600; }
.body { display: flex; gap: 20px; padding: 14px 16px 16px; align-items: start; }
.words { display: grid; flex: 1; gap: 12px; min-width: 0; grid-template-columns: minmax(0, 1fr); }
h3 { margin-bottom: 4px; font-size: 12px; font-weight: 600; }
pre { max-height: 280px; overflow: auto; padding: 9px 12px; border-radius: 6px; background: var(--well);
  font: 12.5px/1.55 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.failed .result pre { background: color-mix(in srgb, var(--tone) 8%, transparent); }
ol { max-height: 280px; margin: 0; padding-left: 2.4em; overflow: auto; font-size: 14px; overflow-wrap: anywhere; }
.notice { padding: 6px 12px; border-radius: 6px; font-size: 13.5px; color: var(--notice); overflow-wrap: anywhere;
  background: color-mix(in srgb, var(--notice) 11%, transparent); }
figure { flex: none; width: 360px; }
img { display: block; width: 100%; max-height: 260px; object-fit: cover; object-position: top;
  border: 1px solid var(--line); border-radius: 6px; cursor: zoom-in; }
img:focus { position: fixed; z-index: 1; inset: 0; width: 86vw; height: 86vh; max-height: none; margin: auto;
  object-fit: contain; object-position: center; border: 0; outline: 0; background: #111;
  box-shadow: 0 0 0 100vmax #000c; pointer-events: none; }
figcaption { margin-top: 6px; font-size: 12.5px; }
figcaption * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
figcaption b { color: var(--text); font-weight: 600; }
@media (max-width: 800px) { .body { flex-direction: column; align-items: stretch; } figure { width: auto; } }
`;

export const PAGE_STYLE = `
:root { --page: #f6f7f9; --panel: #fff; --ink: #17202e; --soft: #5b6678; --line: #e1e5ec; --track: #eef1f5;
  --red: #b42323; --amber: #8f5600; --green: #17724a; color-scheme: light dark; }
@media (prefers-color-scheme: dark) {
  :root { --page: #10141b; --panel: #181e28; --ink: #e6eaf0; --soft: #98a3b5; --line: #2a3241; --track: #222a37;
    --red: #ff8d85; --amber: #f0b85a; --green: #63d09c; }
}
.tone0 { --tone: #8794a8; } .tone1 { --tone: #e8622c; } .tone2 { --tone: #2f7de1; } .tone3 { --tone: #14a085; }
.tone4 { --tone: #a45bd6; } .tone5 { --tone: #d4a012; } .tone6 { --tone: #d9508f; } .tone7 { --tone: #35b3d4; }
.safe { --tone: #2a9d8f; } .borderline { --tone: #e9c46a; } .rare { --tone: #ee8f52; } .outlier { --tone: #b8353f; }
.error, .fails, .failed { --tone: var(--red); } .warning { --tone: var(--amber); } .info { --tone: var(--soft); }
.passed, .accepted { --tone: var(--green); }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; }
body { background: var(--page); color: var(--ink); font: 15px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1060px; margin: auto; padding: 48px 24px; overflow-wrap: anywhere; }
h1 { font-size: 34px; line-height: 1.2; letter-spacing: -.02em; }
h2 { font-size: 20px; letter-spacing: -.01em; }
h3 { font-size: 15px; margin-bottom: 4px; }
section { margin-top: 44px; }
code { font: .92em ui-monospace, monospace; }
small, footer, .lead, .legend, .ticks, figcaption span { color: var(--soft); }
footer { margin-top: 48px; padding-top: 16px; border-top: 1px solid var(--line); font-size: 13px; }
summary { margin: 12px 0; color: var(--soft); font-size: 14px; font-weight: 600; cursor: pointer; }
.brand { margin-bottom: 6px; color: #d4531f; font-size: 12px; font-weight: 700; letter-spacing: .12em; text-transform: uppercase; }
.lead { max-width: 90ch; margin: 2px 0 14px; }
.panel, figure { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.panel { overflow-x: auto; }
.verdict { display: flex; flex-wrap: wrap; gap: 4px 24px; align-items: baseline; margin: 24px 0 16px; padding: 16px 20px; border-radius: 10px;
  background: color-mix(in srgb, var(--tone) 8%, var(--panel)); border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--panel)); }
.verdict strong { color: var(--tone); font-size: 20px; }
.verdict div { flex: 1 300px; }
.verdict p { font-weight: 600; }
.verdict ul { margin-top: 4px; padding-left: 18px; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); }
dl div { padding: 16px 20px; box-shadow: 1px 0 var(--line); }
dt, th { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .04em; text-transform: uppercase; }
dt + dd { font-size: 26px; font-weight: 650; letter-spacing: -.02em; text-transform: capitalize; }
dd + dd { color: var(--soft); font-size: 13px; line-height: 1.35; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 9px 20px; text-align: left; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td:nth-child(2) { width: 100%; min-width: 160px; }
td small { display: block; font-size: 12px; line-height: 1.2; }
.number { text-align: right; }
td .name, figure .name { display: block; max-width: 260px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.key { display: inline-flex; gap: 7px; align-items: center; min-width: 0; }
.swatch { flex: none; width: 10px; height: 10px; border-radius: 3px; background: var(--tone); }
.track { display: flex; height: 12px; border-radius: 3px; background: var(--track); overflow: hidden; }
.track i { min-width: 2px; background: var(--tone); }
.stack { gap: 1px; height: 16px; }
.ratio { position: relative; height: 22px; background: linear-gradient(var(--soft), var(--soft)) center / 1px 100% no-repeat; }
.ratio i { position: absolute; top: 9px; height: 4px; border-radius: 2px; background: var(--tone); opacity: .55; }
.ratio b { position: absolute; top: 6px; width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--tone); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-top: 10px; font-size: 13px; }
.tag { display: inline-block; padding: 1px 9px; border-radius: 20px; color: var(--tone); font-size: 12px; font-weight: 600;
  background: color-mix(in srgb, var(--tone) 12%, var(--panel)); }
.tag.fails { background: var(--tone); color: var(--panel); }
.finding { display: grid; grid-template-columns: 190px 1fr; gap: 8px 20px; padding: 18px 20px; break-inside: avoid; }
.finding + .finding { border-top: 1px solid var(--line); }
.finding ul { display: grid; gap: 10px; padding: 0; list-style: none; }
.finding small { display: flex; flex-wrap: wrap; gap: 0 16px; align-items: baseline; font-size: 12.5px; }
.remedy { margin-top: 10px; color: var(--soft); font-size: 14px; }
.remedy b { margin-right: 4px; color: var(--ink); font-weight: 600; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(230px, 1fr)); gap: 12px; }
figure { display: flex; flex-direction: column; min-width: 0; padding: 14px; break-inside: avoid; }
figure .legend { margin-top: auto; padding-top: 8px; font-size: 12px; }
figcaption { display: flex; gap: 8px; justify-content: space-between; align-items: baseline; margin-bottom: 10px; font-size: 14px; font-weight: 600; }
figcaption span { flex: none; font-size: 12px; font-weight: 400; }
svg { width: 100%; height: 96px; overflow: visible; }
path { fill: var(--tone); fill-opacity: .2; stroke: var(--tone); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.ticks { display: flex; justify-content: space-between; padding-top: 2px; font-size: 12px; }
.levels { display: grid; grid-template-columns: fit-content(45%) 1fr; gap: 3px 10px; align-items: center; font-size: 12px; }
.levels .track { height: 5px; margin: 1px 0; }
.levels:not(:has(> :nth-child(7))) { row-gap: 8px; }
.levels:not(:has(> :nth-child(7))) .track { height: 14px; margin: 2px 0; }
@media (max-width: 640px) { main { padding: 24px 14px; } .finding { grid-template-columns: 1fr; } th, td { padding: 8px 10px; } }
`;

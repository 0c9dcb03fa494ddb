export const REPORT_STYLE = `
@page { margin: 16mm 14mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #555; } }
html { color: #18181b; background: #fff; font: 14px/1.5 system-ui, "Hiragino Sans", "Noto Sans CJK JP", sans-serif; }
body { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem; overflow-wrap: anywhere; font-variant-numeric: tabular-nums; }
h1 { margin: 0 0 1rem; font-size: 1.8rem; line-height: 1.25; }
h2 { margin: 2.2rem 0 .5rem; font-size: 1.25rem; }
h3 { margin: 1.4rem 0 .2rem; font-size: 1.05rem; }
h4, h5, h6 { margin: 1rem 0 .2rem; font-size: 1rem; }
h5, h6, small, th, dt, .lead { color: #52525b; }
h2, h3, h4, h5, h6, .lead, h3 + p { break-after: avoid; }
b { font-weight: 600; }
p { margin: 0 0 .25rem; }
td p, td:not(:has(p)) { white-space: pre-wrap; }
td p:last-child { margin: 0; }
small { font-size: .88em; }
code { font: .9em ui-monospace, monospace; }
a { color: inherit; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: .3rem 1.5rem; margin: 0 0 1rem; padding: .8rem 0; border-block: 1px solid #d4d4d8; }
dd { margin: 0; }
.broken { padding: .6rem .8rem; border: 2px solid #b91c1c; color: #b91c1c; font-weight: 600; }
nav ol { columns: 16rem 2; margin: 1.2rem 0 0; padding: 0; list-style-position: inside; }
table { width: 100%; margin-top: .5rem; border-collapse: collapse; table-layout: fixed; }
th, td { padding: .4rem .7rem .4rem 0; border-bottom: 1px solid #e4e4e7; text-align: start; vertical-align: top; }
th { border-color: #52525b; font-size: .88em; font-weight: 600; }
tr, .lead { break-inside: avoid; }
article + article { break-before: page; }
@media print { html { font-size: 9.5pt; } body { max-width: none; padding: 0; } a { text-decoration: none; } }
`;

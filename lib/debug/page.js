// Shows a trace. Text from it reaches the page only as text nodes, and only what is in view is built.
"use strict";

const FORMAT_VERSION = 1;
const ROW_HEIGHT = 24;
const CONTEXT_LINES = 4;
const LINES_AT_ONCE = 300;

const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("trace").textContent);
const entries = trace.entries;
if (trace.version > FORMAT_VERSION) {
  const refusal = `This trace has version ${trace.version}, and needs the page of a newer spv-opt.`;
  byId("heading").textContent = refusal;
  throw new Error(refusal);
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// ---- The IR at any entry, by making or undoing the edits on the way there ----

let ir = [];
let applied = 0;

function spliceLines(at, count, lines) {
  if (lines.length < 1000) return ir.splice(at, count, ...lines);
  const removed = ir.slice(at, at + count);
  ir = ir.slice(0, at).concat(lines, ir.slice(at + count));
  return removed;
}

function irAfter(count) {
  for (; applied < count; applied++) {
    const entry = entries[applied];
    entry.removed = [...entry.edits].reverse().map((edit) => spliceLines(...edit)).reverse();
  }
  for (; applied > count; applied--) {
    const entry = entries[applied - 1];
    entry.edits.forEach(([at, , added], i) => spliceLines(at, added.length, entry.removed[i]));
  }
  return ir.slice();
}

// ---- Before and after ----

function lineCells(lines, at, className) {
  if (at < 0) return [element("td", "number"), element("td", "")];
  const cell = element("td", className, trace.lines[lines[at]]);
  if (className === "same") cell.title = cell.textContent.trim();
  return [element("td", "number", at + 1), cell];
}

// Rows `first` to `end` behind a button, which shows a batch of them.
function fold(makeRow, first, end, what) {
  if (first >= end) return [];
  const button = element("button", "fold", `⋯ ${end - first} ${what} ⋯`);
  const row = element("tr", "", element("td", "", button));
  row.firstChild.colSpan = 4;
  button.onclick = () => row.replaceWith(...batch(makeRow, first, end, what));
  return [row];
}

function batch(makeRow, first, end, what) {
  const shown = Math.min(end - first, LINES_AT_ONCE);
  const rows = Array.from({ length: shown }, (_, i) => makeRow(first + i));
  return [...rows, ...fold(makeRow, first + shown, end, what)];
}

function unchangedRows(before, after, oldAt, newAt, count, head, tail) {
  const makeRow = (i) =>
    element("tr", "", ...lineCells(before, oldAt + i, "same"), ...lineCells(after, newAt + i, "same"));
  if (count <= head + tail + 1) return batch(makeRow, 0, count, "");
  const folded = fold(makeRow, head, count - tail, "unchanged lines");
  return [...batch(makeRow, 0, head, ""), ...folded, ...batch(makeRow, count - tail, count, "")];
}

function changedRows(before, after, oldAt, newAt, removed, added, className) {
  const makeRow = (i) =>
    element("tr", "", ...lineCells(before, i < removed ? oldAt + i : -1, "removed"),
      ...lineCells(after, i < added ? newAt + i : -1, className));
  return batch(makeRow, 0, Math.max(removed, added), "more lines");
}

function diffRows(index) {
  const before = irAfter(index);
  const after = irAfter(index + 1);
  if (entries[index].kind === "input") return changedRows([], after, 0, 0, 0, after.length, "");
  const rows = [];
  let oldAt = 0;
  let newAt = 0;
  for (const [at, removed, added] of entries[index].edits) {
    const head = rows.length ? CONTEXT_LINES : 0;
    rows.push(...unchangedRows(before, after, oldAt, newAt, at - oldAt, head, CONTEXT_LINES));
    newAt += at - oldAt;
    rows.push(...changedRows(before, after, at, newAt, removed, added.length, "added"));
    oldAt = at + removed;
    newAt += added.length;
  }
  const head = rows.length ? CONTEXT_LINES : 0;
  return [...rows, ...unchangedRows(before, after, oldAt, newAt, before.length - oldAt, head, 0)];
}

function setText(id, text) {
  byId(id).textContent = text ?? "";
  byId(id).hidden = !text;
}

function describe(entry) {
  const place = entry.line ? ` at ${entry.file}:${entry.line}:${entry.column}` : "";
  const defined = entry.pattern_file ? `, defined at ${entry.pattern_file}:${entry.pattern_line}` : "";
  const unseen = entry.edits.length ? "" : ". Its change shows with another step of the pass.";
  if (entry.kind === "input") return "";
  if (entry.kind === "end") return `What --${entry.pass} did after its last step, such as settling casts`;
  return `On ${entry.op}${place}, in --${entry.pass}${defined}${unseen}`;
}

// ---- The list ----

let rows = []; // entries, and before those of each pass a {heading}
let current = entries[0];

function labelEntries() {
  let input = 0;
  entries.forEach((entry, index) => {
    input += entry.kind === "input";
    entry.index = index;
    entry.number = entry.member ? `${entry.step}.${entry.member}` : `${entry.step ?? ""}`;
    entry.label = entry.pattern ?? (entry.kind === "input" ? "input" : "end of pass");
    entry.isGuilty = entry.kind === "step" && entry.step === trace.guilty;
    const stepId = `${input > 1 ? `input-${input}-` : ""}step-${entry.number}`;
    entry.id = { input: `input-${input}`, end: `end-${index}`, step: stepId }[entry.kind];
  });
}

function applyFilter() {
  const wanted = byId("filter").value.trim().toLowerCase();
  let pass;
  rows = [];
  for (const entry of entries) {
    if (!`${entry.label} ${entry.op ?? ""}`.toLowerCase().includes(wanted)) continue;
    if (entry.pass && entry.pass !== pass) rows.push({ heading: `--${entry.pass}` });
    pass = entry.pass;
    rows.push(entry);
  }
  const count = (list) => list.filter((row) => row.kind === "step" && (wanted || !row.member)).length;
  const shown = count(rows);
  setText("count", `${shown} ${wanted ? "matching " : ""}${shown === 1 ? "step" : "steps"}`);
  byId("rows").style.height = `${rows.length * ROW_HEIGHT}px`;
  drawList();
}

function listRow(row) {
  if (row.heading) return element("div", "row pass", row.heading);
  const link = element("a", row.isGuilty ? "row guilty" : "row",
    element("span", "number", row.number), row.isGuilty ? "✗ " : "", row.label, " ",
    element("span", "op", row.line ? `:${row.line}` : ""));
  link.href = `#${row.id}`;
  if (row === current) link.setAttribute("aria-current", "step");
  return link;
}

function drawList() {
  const list = byId("list");
  const first = Math.floor(list.scrollTop / ROW_HEIGHT);
  const inView = rows.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 1).map(listRow);
  inView.forEach((row, i) => (row.style.top = `${(first + i) * ROW_HEIGHT}px`));
  byId("rows").replaceChildren(...inView);
}

function show(entry) {
  if (!entry) return;
  current = entry;
  const list = byId("list");
  const top = rows.indexOf(entry) * ROW_HEIGHT;
  const isOutOfView = top < list.scrollTop || top + ROW_HEIGHT > list.scrollTop + list.clientHeight;
  if (top >= 0 && isOutOfView) list.scrollTop = top - list.clientHeight / 2;
  drawList();
  const name = { input: "The input", end: "End of the pass", step: `Step ${entry.number}: ${entry.label}` };
  setText("heading", name[entry.kind]);
  setText("facts", describe(entry));
  setText("source", entry.source && `${entry.line} | ${entry.source.trim()}`);
  setText("finding", entry.isGuilty ? `✗ This step is guilty. ${trace.finding}` : "");
  byId("diff").replaceChildren(...diffRows(entry.index));
  byId("view").scrollTop = 0;
}

// ---- Moving about ----

function go(entry) {
  if (!entry) return;
  show(entry);
  history.replaceState(null, "", `#${entry.id}`);
}

const neighbour = (candidates, direction) =>
  direction > 0
    ? candidates.find((row) => row.index > current.index)
    : candidates.findLast((row) => row.index < current.index);
const passStarts = () => rows.filter((row, i) => rows[i - 1]?.heading);
const guiltyEntry = () => entries.find((entry) => entry.isGuilty);

const keys = {
  ArrowDown: () => go(neighbour(rows, 1)),
  ArrowUp: () => go(neighbour(rows, -1)),
  j: () => go(neighbour(rows, 1)),
  k: () => go(neighbour(rows, -1)),
  "]": () => go(neighbour(passStarts(), 1)),
  "[": () => go(neighbour(passStarts(), -1)),
  Home: () => go(rows.find((row) => row.kind)),
  End: () => go(rows.at(-1)),
  g: () => go(guiltyEntry()),
  "/": () => byId("filter").focus(),
};

function onKey(event) {
  const isTyping = event.target === byId("filter");
  if (isTyping && event.key === "Enter") byId("filter").blur();
  if (event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  if (isTyping && !event.key.startsWith("Arrow")) return;
  event.preventDefault();
  keys[event.key]();
}

function followLink() {
  show(entries.find((entry) => `#${entry.id}` === location.hash) ?? guiltyEntry() ?? entries[0]);
}

labelEntries();
document.title = `${trace.title} · spv-opt trace`;
setText("title", trace.title);
setText("guilty", trace.guilty && `step ${trace.guilty} is guilty`);
byId("guilty").href = `#step-${trace.guilty}`;
byId("filter").oninput = applyFilter;
byId("list").onscroll = window.onresize = drawList;
window.onhashchange = followLink;
window.onkeydown = onKey;
applyFilter();
followLink();

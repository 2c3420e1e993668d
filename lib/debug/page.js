// Shows a trace. Text from it reaches the page only as text nodes, and only what is in view is built.
"use strict";

const FORMAT_VERSION = 1;
const ROW_HEIGHT = 24;
const CONTEXT_LINES = 4;
const LINES_AT_ONCE = 300;

const narrow = matchMedia("(max-width: 900px)");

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

let hasOneColumn = false; // in a narrow window, and where there is no "before"

function lineCells(lines, at, className) {
  if (at < 0) return [element("td", "number"), element("td", "")];
  const sign = (hasOneColumn && { removed: "−", added: "+" }[className]) || at + 1;
  return [element("td", "number", sign), element("td", className, trace.lines[lines[at]])];
}

const rowsBetween = (makeRow, first, end) => Array.from({ length: end - first }, (_, i) => makeRow(first + i));

// Rows `first` to `end` behind a button. It opens from the ends that touch what is shown: "top", "bottom" or "both".
function fold(makeRow, first, end, what, from) {
  if (first >= end) return [];
  const button = element("button", "fold", `⋯ ${end - first} ${what} ⋯`);
  const row = element("tr", "", element("td", "", button));
  row.firstChild.colSpan = hasOneColumn ? 2 : 4;
  button.onclick = () => {
    const opened = unfold(makeRow, first, end, what, from);
    const below = from === "bottom" && row.nextSibling;
    const place = below && below.getBoundingClientRect().top;
    row.replaceWith(...opened);
    const rest = opened.map((made) => made.querySelector(".fold")).find(Boolean);
    (rest ?? byId("view")).focus({ preventScroll: true });
    if (!below) return;
    byId("view").classList.add("has-room");
    byId("view").scrollTop += below.getBoundingClientRect().top - place;
  };
  return [row];
}

function unfold(makeRow, first, end, what, from) {
  const count = Math.min(end - first, LINES_AT_ONCE);
  const above = { top: count, bottom: 0, both: count >> 1 }[from];
  const restEnd = end - (count - above);
  return [...rowsBetween(makeRow, first, first + above), ...fold(makeRow, first + above, restEnd, what, from),
    ...rowsBetween(makeRow, restEnd, end)];
}

function unchangedRows(before, after, oldAt, newAt, count, head, tail) {
  const makeRow = (i) =>
    element("tr", "", ...(hasOneColumn ? [] : lineCells(before, oldAt + i, "same")),
      ...lineCells(after, newAt + i, "same"));
  if (count <= head + tail + 1) return rowsBetween(makeRow, 0, count);
  const from = !tail ? "top" : head ? "both" : "bottom";
  return [...rowsBetween(makeRow, 0, head), ...fold(makeRow, head, count - tail, "unchanged lines", from),
    ...rowsBetween(makeRow, count - tail, count)];
}

function changedRows(before, after, oldAt, newAt, removed, added, className) {
  const oldCells = (i) => lineCells(before, i < removed ? oldAt + i : -1, "removed");
  const newCells = (i) => lineCells(after, i < added ? newAt + i : -1, className);
  const rowsOf = (count, cells) => unfold((i) => element("tr", "", ...cells(i)), 0, count, "more lines", "top");
  if (hasOneColumn) return [...rowsOf(removed, oldCells), ...rowsOf(added, newCells)];
  return rowsOf(Math.max(removed, added), (i) => [...oldCells(i), ...newCells(i)]);
}

function diffRows(index) {
  const before = irAfter(index);
  const after = irAfter(index + 1);
  if (entries[index].kind === "input" || entries[index].hasFailed) return changedRows([], after, 0, 0, 0, after.length, "");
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

function linkTo(entry) {
  const link = element("a", "", `step ${entry.number}`);
  link.href = `#${entry.id}`;
  return link;
}

// For a step without edits. A pass that is one step comes after its members.
function whereItShows(entry) {
  if (entry.shown_by !== undefined) return [" Its change shows with ", linkTo(entries[entry.shown_by]), "."];
  let first;
  for (let i = entry.index - 1; !entry.member && entries[i].step === entry.step; i--)
    if (entries[i].edits.length) first = entries[i];
  return first ? [" Its changes show from ", linkTo(first), " on."] : [" The IR reads the same before and after it."];
}

function describe(entry) {
  if (entry.kind === "input") return [];
  if (entry.hasFailed) return ["Below the errors is the IR after the last step."];
  if (entry.kind === "end") return [`What --${entry.pass} did after its last step, such as settling casts`];
  const holder = entry.function ? ` of @${entry.function}` : "";
  const place = entry.line ? ` at ${entry.file}:${entry.line}:${entry.column}` : "";
  const defined = entry.pattern_file ? `, defined at ${entry.pattern_file}:${entry.pattern_line}` : "";
  return [`On ${entry.op}${holder}${place}, in --${entry.pass}${defined}.`,
    ...(entry.edits.length ? [] : whereItShows(entry))];
}

function headingOf(entry) {
  if (entry.hasFailed) return entry.pass ? `✗ --${entry.pass} failed` : "✗ The run failed";
  return { input: "The input", end: "End of the pass", step: `Step ${entry.number}: ${entry.label}` }[entry.kind];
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
    entry.hasFailed = entry.errors !== undefined;
    entry.label = entry.pattern ?? (entry.hasFailed ? "failed" : entry.kind === "input" ? "input" : "end of pass");
    entry.words = [entry.label, entry.op, entry.pass && `--${entry.pass}`, entry.function && `@${entry.function}`]
      .join(" ").toLowerCase();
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
    if (!wanted.split(/\s+/).every((word) => entry.words.includes(word))) continue;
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
  const isBad = row.isGuilty || row.hasFailed;
  const link = element("a", isBad ? "row guilty" : "row",
    element("span", "number", row.number), isBad ? "✗ " : "", row.label, " ",
    element("span", "op", row.line ? `:${row.line}` : ""));
  link.href = `#${row.id}`;
  link.tabIndex = -1; // Rows come and go with scrolling, so the list is one stop, and the arrows move in it.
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
  setText("heading", headingOf(entry));
  byId("heading").className = entry.hasFailed ? "failed" : "";
  byId("facts").replaceChildren(...describe(entry));
  setText("source", entry.source && `${entry.line} | ${entry.source.trim()}`);
  setText("finding", entry.isGuilty ? `✗ This step is guilty. ${trace.finding}` : entry.errors);
  hasOneColumn = narrow.matches || entry.kind === "input" || entry.hasFailed;
  byId("view").className = hasOneColumn ? "one-column" : "";
  byId("diff").replaceChildren(...diffRows(entry.index));
  const change = byId("diff").querySelector(".removed, .added");
  byId("view").scrollTop = change ? change.offsetTop - byId("view").clientHeight / 2 : 0;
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
const failedEntry = () => entries.find((entry) => entry.hasFailed);

const keys = {
  ArrowDown: () => go(neighbour(rows, 1)),
  ArrowUp: () => go(neighbour(rows, -1)),
  j: () => go(neighbour(rows, 1)),
  k: () => go(neighbour(rows, -1)),
  "]": () => go(neighbour(passStarts(), 1)),
  "[": () => go(neighbour(passStarts(), -1)),
  Home: () => go(rows.find((row) => row.kind)),
  End: () => go(rows.at(-1)),
  g: () => go(guiltyEntry() ?? failedEntry()),
  "/": () => byId("filter").focus(),
};

function onKey(event) {
  const isTyping = event.target === byId("filter");
  if (event.key === "Escape" || (isTyping && event.key === "Enter")) byId("list").focus();
  // There, these keys scroll.
  if (event.target.closest?.("main") && /^(Arrow|Home|End)/.test(event.key)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  if (isTyping && !event.key.startsWith("Arrow")) return;
  event.preventDefault();
  keys[event.key]();
}

function followLink() {
  const named = entries.find((entry) => `#${entry.id}` === location.hash);
  show(named ?? guiltyEntry() ?? failedEntry() ?? entries[0]);
}

labelEntries();
document.title = `${trace.title} · spv-opt trace`;
setText("title", trace.title);
setText("guilty", trace.guilty && `step ${trace.guilty} is guilty`);
byId("guilty").href = `#step-${trace.guilty}`;
setText("failure", failedEntry() && "the run failed");
byId("failure").href = `#${failedEntry()?.id}`;
narrow.onchange = () => show(current);
byId("filter").oninput = applyFilter;
byId("list").onscroll = window.onresize = drawList;
window.onhashchange = followLink;
window.onkeydown = onKey;
applyFilter();
followLink();

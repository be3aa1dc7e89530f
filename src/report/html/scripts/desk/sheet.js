// All that was typed, as the sheet that `--manual` reads.

import { count, find, html } from "../dom.js";
import { hasLapsed, isSendable, stateOf } from "./entries.js";
import { inAll } from "./progress.js";
import { ROLL, isVerdict } from "./roll.js";
import { changes, entriesOf, keep } from "./store.js";
import { CLEAR, readTyped } from "./typing.js";

/** @import { Student } from "./roll.js" */
/** @import { Entry } from "./store.js" */

/**
 * An apostrophe keeps a spreadsheet from running a text as a formula, or rewriting it as a number.
 * @param {string} text
 */
const guarded = (text) => (/^(\s*[-=+@]|[\t\r]|\d[\d.,:/%eE-]*$|'\P{L})/u.test(text) ? `'${text}` : text);
/** @param {string} cell */
const quoted = (cell) => (/[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** @param {Student} student @param {Entry} entry */
const isFor = (student, entry) => isSendable(stateOf(student, entry)) && !hasLapsed(student, entry);

/** What the author of these entries saw, as `mark/edit.rs` reads it. @param {Entry[]} entries */
function seenCell(entries) {
  /** @param {Entry} entry */
  const saw = ({ kind, on, by, at, seen, merged, mazes }) => [
    `${kind}:${on}`,
    { stamp: { by, at }, value: seen, merged, mazes: kind === "case" || kind === "doubt" ? mazes : undefined },
  ];
  return JSON.stringify(Object.fromEntries(entries.map(saw)));
}

/** One row for the marks, and one for each verdict. @param {Student} student @returns {string[][]} */
function rowsFor(student) {
  const entries = entriesOf(student).filter((entry) => isFor(student, entry));
  /** @param {Entry["kind"]} kind */
  const cell = (kind, on = "") => {
    const entry = entries.find((entry) => entry.kind === kind && entry.on === on);
    return entry ? readTyped(entry, entry.text).value || CLEAR : "";
  };
  // A spreadsheet would drop a plus sign, but leaves a minus.
  const adjust = cell("adjust").replace(/^\+/, "'+");
  const marks = [...ROLL.rubric.map(({ name }) => cell("marks", name)), guarded(cell("comment")), adjust];
  /** @param {string[]} cells @param {Entry[]} own */
  const row = (cells, own) => [guarded(student.name), ...cells, student.code && guarded(student.code), seenCell(own)];
  const verdicts = entries.filter(isVerdict);
  const others = entries.filter((entry) => !verdicts.includes(entry));
  const verdictRows = verdicts.map((entry) => {
    const { kind, on } = entry;
    const cells = [cell(kind, on), kind === "case" ? guarded(on) : "", kind === "doubt" ? on : ""];
    return row([...marks.map(() => ""), ...cells], [entry]);
  });
  return others.length > 0 ? [row([...marks, "", "", ""], others), ...verdictRows] : verdictRows;
}

export function download() {
  const criteria = ROLL.rubric.map(({ name }) => guarded(name));
  const headings = ["name", ...criteria, "comment", "adjust", "verdict", "case", "doubt", "code_hash", "seen"];
  const body = ROLL.students.flatMap(rowsFor);
  const isUsed = headings.map((_, column) => column <= criteria.length + 1 || body.some((row) => row[column]));
  const rows = [headings, ...body].map((row) => row.filter((_, column) => isUsed[column]));
  // Without a byte-order mark, Excel reads the file in a legacy encoding.
  const text = `\ufeff${rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
  html("a", { download: "desk-marks.csv", href: URL.createObjectURL(new Blob([text], { type: "text/csv" })) }).click();
  for (const student of ROLL.students.filter((student) => entriesOf(student).length > 0)) {
    /** @param {Entry} entry */
    const sent = (entry) =>
      isFor(student, entry) ? { ...entry, sent: readTyped(entry, entry.text).value ?? null } : entry;
    keep(student, entriesOf(student).map(sent));
  }
  changes.dispatchEvent(new Event("change"));
}

function showWhatIsUnsent() {
  const [unsent, leftOut] = [inAll("unsent"), inAll("toMend")];
  const hasAny = ROLL.students.some((student) => entriesOf(student).length > 0);
  const words = [
    unsent > 0 ? `${count(unsent, "entry", "entries")} not downloaded` : "",
    leftOut > 0 ? `${count(leftOut, "entry", "entries")} to mend, left out of the sheet` : "",
  ].filter(Boolean);
  const status = find("#unsent", HTMLElement);
  status.textContent = words.join("; ") || (hasAny ? "All downloaded" : "Nothing typed yet");
  status.className = words.length > 0 ? "badge doubt" : "faint";
}

find("#download", HTMLElement).addEventListener("click", download);
changes.addEventListener("change", showWhatIsUnsent);
showWhatIsUnsent();

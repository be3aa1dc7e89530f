// What was typed here, set against what the results hold.

import { ROLL, about, criterionOf, held } from "./roll.js";
import { changes, entriesOf, keep } from "./store.js";
import { readTyped } from "./typing.js";

/** @import { Field, Student } from "./roll.js" */
/** @import { Entry } from "./store.js" */
/** @typedef {"invalid" | "lapsed" | "clashing" | "unsent" | "sent"} State The first three stay out of the sheet. */

/** An entry that takes the judge's place holds only for the code that was judged. @param {Entry} entry */
function isOverride(entry) {
  const criterion = criterionOf(entry);
  if (criterion) return !criterion.manual || (criterion.gate && readTyped(entry, entry.text).value === "0");
  return entry.kind === "case" || entry.kind === "doubt";
}

/** @param {Student} student @param {Entry} entry @returns {State} */
export function stateOf(student, entry) {
  const [{ value }, theirs] = [readTyped(entry, entry.text), held(student, entry)];
  if (entry.code && student.code && entry.code !== student.code && isOverride(entry)) return "lapsed";
  if (value === undefined) return "invalid";
  if (value === theirs && (entry.sent === null || entry.sent === value)) return "sent";
  if (![value, "", entry.seen].includes(theirs)) return "clashing";
  return value === entry.sent ? "sent" : "unsent";
}

/** @param {State} state */
export const isSendable = (state) => state === "unsent" || state === "sent";

/** What a field shows. @param {Student} student @param {Field} field */
export function textOf(student, field) {
  const entry = about(entriesOf(student), field);
  return entry && stateOf(student, entry) !== "lapsed" ? entry.text : held(student, field);
}

/** What a field will hold once the sheet is merged. @param {Student} student @param {Field} field */
export function valueOf(student, field) {
  const entry = about(entriesOf(student), field);
  return entry && isSendable(stateOf(student, entry))
    ? (readTyped(entry, entry.text).value ?? "")
    : held(student, field);
}

/** @typedef {[student: Student, field: Field, text: string]} Edit */

/** @param {Edit[]} edits */
export function enter(...edits) {
  for (const [student, field, text] of edits) {
    const old = about(entriesOf(student), field);
    const [seen, sent] = [held(student, field), old?.code === student.code ? old.sent : null];
    const others = entriesOf(student).filter((entry) => entry !== old);
    const saysNothing = sent === null && text === seen;
    keep(
      student,
      saysNothing ? others : [...others, { kind: field.kind, on: field.on, text, code: student.code, seen, sent }],
    );
  }
  changes.dispatchEvent(new Event("change"));
}

/** @param {Student} student @param {Entry} entry */
export function forget(student, entry) {
  keep(
    student,
    entriesOf(student).filter((other) => other !== entry),
  );
  changes.dispatchEvent(new Event("change"));
}

/**
 * Takes note of what was merged since an entry was typed. Other markers' comments join ours.
 * @param {Student} student @param {Entry} entry
 */
function catchUp(student, entry) {
  const theirs = held(student, entry);
  if (entry.kind === "comment") {
    const known = [entry.text, entry.seen, entry.sent ?? ""].flatMap((text) =>
      text.split("\n").map((line) => line.trim()),
    );
    const added = theirs.split("\n").filter((line) => !known.includes(line.trim()));
    const text = added.length > 0 ? [entry.text.trim(), ...added].join("\n").trim() : entry.text;
    const wasSent = entry.sent === entry.text.trim();
    return { ...entry, text, seen: theirs, sent: wasSent ? text.trim() : entry.sent };
  }
  return [readTyped(entry, entry.text).value, entry.sent].includes(theirs) ? { ...entry, seen: theirs } : entry;
}

for (const student of ROLL.students.filter((student) => entriesOf(student).length > 0)) {
  // A withdrawal that has been merged has done its work, and would only stand against another marker's sheet.
  const isSpent = (/** @type {Entry} */ entry) =>
    entry.text === "" && entry.sent === "" && entry.seen && !held(student, entry);
  keep(
    student,
    entriesOf(student)
      .filter((entry) => !isSpent(entry))
      .map((entry) => catchUp(student, entry)),
  );
}

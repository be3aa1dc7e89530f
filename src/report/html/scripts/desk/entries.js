// What was typed here, set against what the results hold. `--manual` does the merging.

import { about, criterionOf, held, isVerdict, lastMerged, mazesOf } from "./roll.js";
import { author, changes, entriesOf, keep } from "./store.js";
import { readTyped } from "./typing.js";

/** @import { Field, Student } from "./roll.js" */
/** @import { Entry } from "./store.js" */
/** @typedef {"invalid" | "lapsed" | "clashing" | "unsent" | "sent" | "merged"} State The first three stay out of the sheet. */

/** Stands for a value that was downloaded and has been typed over. No reading is equal to it. */
const OUTDATED = " ";

/** An entry that takes the judge's place holds only for the code that was judged. @param {Entry} entry */
function isOverride(entry) {
  const criterion = criterionOf(entry);
  if (criterion) return !criterion.manual || (criterion.gate && readTyped(entry, entry.text).value === "0");
  return isVerdict(entry);
}

/** @param {Student} student @param {Entry} entry */
export const isMerged = (student, entry) => (lastMerged(student, entry, entry.by)?.at ?? 0) >= entry.at;

/** Whether someone else has changed the field since it was typed. @param {Student} student @param {Entry} entry */
export function isOvertaken(student, entry) {
  const own = lastMerged(student, entry, entry.by);
  const seen = own && own.at > entry.merged ? own.text : entry.seen;
  return ![seen, readTyped(entry, entry.text).value].includes(held(student, entry));
}

/** @param {Student} student @param {Entry} entry */
export function hasLapsed(student, entry) {
  const isForOtherCode = entry.code && student.code && entry.code !== student.code && isOverride(entry);
  return isForOtherCode || mazesOf(student, entry).some((maze) => !entry.mazes.includes(maze));
}

/** @param {Student} student @param {Entry} entry @returns {State} */
export function stateOf(student, entry) {
  const { value } = readTyped(entry, entry.text);
  if (isMerged(student, entry)) return "merged";
  if (hasLapsed(student, entry)) return "lapsed";
  if (value === undefined) return "invalid";
  if (entry.kind !== "comment" && isOvertaken(student, entry)) return "clashing";
  return value === entry.sent ? "sent" : "unsent";
}

/** @param {State} state */
export const isSendable = (state) => state === "unsent" || state === "sent" || state === "merged";

/** What a field shows. @param {Student} student @param {Field} field */
export function textOf(student, field) {
  const entry = about(entriesOf(student), field);
  return entry && !["lapsed", "merged"].includes(stateOf(student, entry)) ? entry.text : held(student, field);
}

/** What a field will hold once the sheet is merged. @param {Student} student @param {Field} field */
export function valueOf(student, field) {
  const entry = about(entriesOf(student), field);
  return entry && ["unsent", "sent"].includes(stateOf(student, entry))
    ? (readTyped(entry, entry.text).value ?? "")
    : held(student, field);
}

/** As if it were typed now. @param {Student} student @param {Field} field @param {string} text @returns {Entry} */
export function entryFor(student, field, text) {
  const merged = lastMerged(student, field, author)?.at ?? 0;
  const at = Math.max(Date.now(), merged + 1, (about(entriesOf(student), field)?.at ?? 0) + 1);
  const saw = { code: student.code, mazes: mazesOf(student, field), seen: held(student, field), merged };
  return { kind: field.kind, on: field.on, text, by: author, at, folder: location.pathname, ...saw, sent: null };
}

/** @typedef {[student: Student, field: Field, text: string]} Edit */

/** @param {Edit[]} edits */
export function enter(...edits) {
  for (const [student, field, text] of edits) {
    const [old, entry] = [about(entriesOf(student), field), entryFor(student, field, text)];
    if (old && !isMerged(student, old)) {
      // A sheet that is on its way may hold the old one.
      entry.sent = old.sent === null ? null : OUTDATED;
      // The box does not show the lines that others have added since.
      if (field.kind === "comment") Object.assign(entry, { seen: old.seen, merged: old.merged });
    }
    const others = entriesOf(student).filter((other) => other !== old);
    keep(student, entry.sent === null && text === entry.seen ? others : [...others, entry]);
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

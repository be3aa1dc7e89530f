// Keeps each student's entries in the browser, under a key of their own so that two tabs do not undo each other.

import { count } from "../dom.js";
import { warn } from "./notices.js";
import { ROLL } from "./roll.js";

/** @import { Field, Student } from "./roll.js" */
/**
 * @typedef {object} Typed
 * @property {string} text As it was typed. Empty withdraws the entry.
 * @property {string} code The code that it was typed for.
 * @property {string} seen What the results then held.
 * @property {string | null} sent The value that was last downloaded.
 */
/** @typedef {Field & Typed} Entry */

const PRODUCT = "mazegrade desk";
/** Chromium gives all local files one storage, so a key says which desk it is for. @param {string} name */
const keyFor = (name) => JSON.stringify([PRODUCT, ROLL.handout, location.pathname, name]);

/** A list is replaced, never changed. @type {Map<string, Entry[]>} */
const kept = new Map();
/** Its `change` event tells of any entry that was changed, here or in another tab. */
export const changes = new EventTarget();

/** @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch (error) {
    warn(`This browser is not keeping your entries, so download them before you leave. It says: ${error}`);
    onbeforeunload = (event) => event.preventDefault();
  }
}

/** @param {Student} student */
export function entriesOf({ name }) {
  if (!kept.has(name)) kept.set(name, []);
  return kept.get(name) ?? [];
}

/** @param {Student} student @param {Entry[]} entries */
export function keep({ name }, entries) {
  kept.set(name, entries);
  withStorage(() => localStorage.setItem(keyFor(name), JSON.stringify(entries)));
}

function recall() {
  const keys = Object.keys(localStorage).filter((key) =>
    key.startsWith(JSON.stringify([PRODUCT, ROLL.handout]).slice(0, -1)),
  );
  /** @type {{ desk: string, name: string, entries: Entry[] }[]} */
  const found = keys.map((key) => {
    const [, , desk, name] = JSON.parse(key);
    return { desk, name, entries: JSON.parse(localStorage.getItem(key) ?? "[]") };
  });
  const students = new Map(ROLL.students.map((student) => [student.name, student]));
  const own = found.filter(({ desk }) => desk === location.pathname);
  for (const { name, entries } of own) kept.set(name, entries);
  // The same name with the same code is the same work, wherever the desk has been exported to.
  for (const { desk, name, entries } of found) {
    const student = students.get(name);
    if (kept.has(name) || !student?.code || !entries.some(({ code }) => code === student.code)) continue;
    keep(student, entries);
    warn(`Entries that were typed for the same work at ${decodeURIComponent(desk)} are carried over to this desk.`);
  }
  const absent = own.filter(({ name, entries }) => entries.length > 0 && !students.has(name)).map(({ name }) => name);
  if (absent.length === 0) return;
  const whose = `${count(absent.length, "student")} not in this export (${absent.slice(0, 5).join(", ")})`;
  warn(`The entries for ${whose} stay in this browser, and out of the sheet, until they are exported again.`);
}

withStorage(recall);
addEventListener("storage", ({ key, newValue }) => {
  const student = ROLL.students.find(({ name }) => keyFor(name) === key);
  if (!student) return;
  kept.set(student.name, JSON.parse(newValue ?? "[]"));
  changes.dispatchEvent(new Event("change"));
});

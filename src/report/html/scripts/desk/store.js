// Keeps each student's entries in the browser, under a key of their own so that two tabs do not undo each other.

import { count } from "../dom.js";
import { warn } from "./notices.js";
import { ROLL } from "./roll.js";

/** @import { Field, Student } from "./roll.js" */
/**
 * @typedef {object} Typed
 * @property {string} text As it was typed. Empty withdraws the entry.
 * @property {string} by The browser that it was typed in.
 * @property {number} at When.
 * @property {string} folder Where the desk then was.
 * @property {string} code The code that it was typed for.
 * @property {string[]} mazes Those that a verdict was given on.
 * @property {string} seen What the results then held.
 * @property {number} merged The time of its author's last entry for the field that those results had taken in.
 * @property {string | null} sent The value that was last downloaded.
 */
/** @typedef {Field & Typed} Entry */

const PRODUCT = "mazegrade desk";
/** Chromium gives all local files one storage, so a key says which desk it is for. @param {string} name */
const keyFor = (name) => JSON.stringify([PRODUCT, ROLL.handout, ROLL.id, name]);

/** A list is replaced, never changed. @type {Map<string, Entry[]>} */
const kept = new Map();
/** Its `change` event tells of any entry that was changed, here or in another tab. */
export const changes = new EventTarget();
/** What this browser holds for other desks. @type {{ desk: string, name: string, entries: Entry[] }[]} */
export const elsewhere = [];
export let author = Math.random().toString(36).slice(2, 10);

/** @param {() => void} use */
export function withStorage(use) {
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
  const authorKey = `${PRODUCT} ${ROLL.id} author`;
  author = localStorage.getItem(authorKey) ?? author;
  localStorage.setItem(authorKey, author);
  const start = JSON.stringify([PRODUCT, ROLL.handout]).slice(0, -1);
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(start))) {
    const [, , desk, name] = JSON.parse(key);
    const entries = JSON.parse(localStorage.getItem(key) ?? "[]");
    if (desk === ROLL.id) kept.set(name, entries);
    else elsewhere.push({ desk, name, entries });
  }
  const names = new Set(ROLL.students.map(({ name }) => name));
  const absent = [...kept].filter(([name, entries]) => entries.length > 0 && !names.has(name)).map(([name]) => name);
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

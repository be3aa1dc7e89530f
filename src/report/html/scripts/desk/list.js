// The list of students: searched, filtered and sorted. It is made again only when asked, so typing never moves a row.

import { count, find, html } from "../dom.js";
import { leftToDo, progressOf } from "./progress.js";
import { ROLL } from "./roll.js";
import { changes, withStorage } from "./store.js";

/** @import { Progress } from "./progress.js" */
/** @import { Student } from "./roll.js" */
/** @typedef {{ student: Student, progress: Progress }} Standing */

/** @type {Record<string, (progress: Progress) => boolean>} */
const WORK = {
  "Anything left": (progress) => leftToDo(progress) > 0,
  "Marks to enter": ({ toMark }) => toMark > 0,
  "Doubts to answer": ({ toAnswer }) => toAnswer > 0,
  "Entries to mend": ({ toMend }) => toMend > 0,
  "Not downloaded": ({ unsent }) => unsent > 0,
  Done: (progress) => leftToDo(progress) === 0,
};
const alphabetically = new Intl.Collator(undefined, { numeric: true }).compare;
/** @type {Record<string, (a: Standing, b: Standing) => number>} */
const ORDERS = {
  "By name": () => 0,
  "By mistake": (a, b) => alphabetically(a.student.mistakes[0] ?? "", b.student.mistakes[0] ?? ""),
  "By section": (a, b) => alphabetically(a.student.section, b.student.section),
  "Most left to do first": (a, b) => leftToDo(b.progress) - leftToDo(a.progress),
  "Lowest marks first": (a, b) => a.progress.total - b.progress.total,
  "Highest marks first": (a, b) => b.progress.total - a.progress.total,
};

/** @param {string} id @param {string[]} choices */
function chooser(id, choices) {
  const select = find(`#${id}`, HTMLSelectElement);
  select.append(...choices.map((choice) => html("option", { value: choice }, choice)));
  select.hidden = choices.length === 0;
  return select;
}
/** @param {string[]} words */
const distinct = (words) => [...new Set(words)].filter(Boolean).sort(alphabetically);

export const filters = {
  form: find("#filters", HTMLFormElement),
  search: find("#search", HTMLInputElement),
  work: chooser("by-work", Object.keys(WORK)),
  mistake: chooser("by-mistake", distinct(ROLL.students.flatMap(({ mistakes }) => mistakes))),
  found: chooser("by-found", distinct(ROLL.students.flatMap(({ found }) => found))),
  section: chooser("by-section", distinct(ROLL.students.map(({ section }) => section))),
  order: chooser("order", Object.keys(ORDERS)),
};

const { form: filterForm, ...choosers } = filters;
const FILTERS_KEY = `mazegrade desk ${ROLL.id} filters`;
// For this tab alone, so that they outlast a reload but hide nobody another day.
withStorage(() => {
  const chosen = JSON.parse(sessionStorage.getItem(FILTERS_KEY) ?? "{}");
  for (const control of Object.values(choosers)) {
    control.value = chosen[control.id] ?? control.value;
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
});
filterForm.addEventListener("input", () => {
  const chosen = Object.fromEntries(Object.values(choosers).map(({ id, value }) => [id, value]));
  withStorage(() => sessionStorage.setItem(FILTERS_KEY, JSON.stringify(chosen)));
});

/** @param {Student} student */
export const addressOf = ({ name }) => `#student/${encodeURIComponent(name)}`;

const rowFor = new Map(
  ROLL.students.map((student) => [student, html("a", { href: addressOf(student), tabindex: -1 })]),
);
/** @type {Map<Student, Progress>} */
const described = new Map();
/** The students that the filters let through, in order. @type {Student[]} */
export let listed = [];

/** @param {Student} student */
function describeRow(student) {
  const [row, progress] = [rowFor.get(student), progressOf(student)];
  if (!row || described.get(student) === progress) return;
  described.set(student, progress);
  const { total, toMark, toAnswer, toMend } = progress;
  /** @type {[number, string][]} */
  const tasks = [
    [toAnswer, "to answer"],
    [toMark, "to mark"],
    [toMend, "to mend"],
  ];
  const left =
    tasks
      .filter(([number]) => number > 0)
      .map((task) => task.join(" "))
      .join(", ") || "✓ done";
  const texts = [
    student.shown,
    String(total),
    [student.section, student.mistakes[0]].filter(Boolean).join(" · "),
    left,
  ];
  row.replaceChildren(...texts.map((text) => html("span", {}, text)));
  row.className = toAnswer + toMend > 0 ? "in-doubt" : toMark > 0 ? "" : "done";
}

/** Without case or accents. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function relist() {
  const { search, work, mistake, found, section, order } = filters;
  const words = plain(search.value).split(/\s+/);
  /** @param {Standing} standing */
  const passes = ({ student, progress }) => {
    const text = plain([student.name, student.section, ...student.mistakes, ...student.remarks].join(" "));
    return (
      words.every((word) => text.includes(word)) &&
      (!work.value || WORK[work.value](progress)) &&
      (!mistake.value || student.mistakes.includes(mistake.value)) &&
      (!found.value || student.found.includes(found.value)) &&
      (!section.value || student.section === section.value)
    );
  };
  const standings = ROLL.students.map((student) => ({ student, progress: progressOf(student) })).filter(passes);
  standings.sort((a, b) => ORDERS[order.value](a, b) || alphabetically(a.student.name, b.student.name));
  listed = standings.map(({ student }) => student);
  find("#students", HTMLElement).replaceChildren(...listed.flatMap((student) => rowFor.get(student) ?? []));
  const all = count(ROLL.students.length, "student");
  find("#listed", HTMLElement).textContent = listed.length < ROLL.students.length ? `${listed.length} of ${all}` : all;
}

/** The current row is the list's one stop for the Tab key. @param {Student | undefined} student */
export function pointAt(student) {
  for (const row of [...rowFor.values()].filter((row) => row.ariaCurrent))
    Object.assign(row, { ariaCurrent: null, tabIndex: -1 });
  const [box, row] = [find("#students", HTMLElement), student && rowFor.get(student)];
  if (!row) return;
  Object.assign(row, { ariaCurrent: "true", tabIndex: 0 });
  if (box.contains(document.activeElement)) row.focus();
  // Not `scrollIntoView`, which on a narrow screen would move the whole page.
  const [around, { top, bottom }] = [box.getBoundingClientRect(), row.getBoundingClientRect()];
  if (top < around.top || bottom > around.bottom) box.scrollTop += (top + bottom - around.top - around.bottom) / 2;
}

changes.addEventListener("change", () => ROLL.students.forEach(describeRow));
ROLL.students.forEach(describeRow);

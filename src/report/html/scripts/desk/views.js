// Which of the desk's three views is shown, and for whom. The address says so, and a reload comes back to it.

import { count, find } from "../dom.js";
import { focusMarks, showForm } from "./form.js";
import { addressOf, filters, listed, pointAt, relist } from "./list.js";
import { goToPart, showLines, showWork } from "./panel.js";
import { leftToDo, progressOf } from "./progress.js";
import { askAgain, askedStudent, openQueue, stepQueue } from "./queue.js";
import { ROLL } from "./roll.js";
import { showSummary } from "./summary.js";
import { undo } from "./undo.js";

/** @import { Student } from "./roll.js" */
/** @typedef {"student" | "doubts" | "summary"} View */

/** @type {View} */
export let view = "student";
/** @type {Student | undefined} */
let current;

/** @param {View} wanted @param {Student | undefined} student */
function render(wanted, student) {
  current = student ?? (view === "doubts" ? askedStudent() : undefined) ?? current ?? listed[0];
  document.body.dataset.view = view = wanted;
  for (const tab of document.querySelectorAll("nav a"))
    tab.ariaCurrent = tab.matches(`[href="#${view}"]`) ? "page" : null;
  if (view === "summary") showSummary();
  if (view === "doubts") openQueue(current);
  if (view !== "student" || !current) return;
  pointAt(current);
  showForm(current);
  showWork(current);
}

/**
 * At once, not on `hashchange`, by when a quick marker's next key would have gone to the wrong student.
 * @param {View} wanted @param {Student} [student]
 */
export function visit(wanted, student) {
  render(wanted, student);
  const address = view === "student" && current ? addressOf(current) : `#${view}`;
  if (address !== location.hash) history.pushState(null, "", address);
}

/** @param {string} hash @returns {[View, Student | undefined]} */
function readAddress(hash) {
  const wanted = hash === "#doubts" ? "doubts" : hash === "#summary" ? "summary" : "student";
  return [wanted, ROLL.students.find((student) => addressOf(student) === hash)];
}

/** To the next or the previous student, or question. Says whether there was one. @param {number} step */
export function move(step) {
  const student = listed[listed.findIndex((student) => student === current) + step];
  const hasMoved = view === "doubts" ? stepQueue(step) : student !== undefined;
  if (!hasMoved) showEnd(step);
  else if (view !== "doubts") visit("student", student);
  return hasMoved;
}

/** It takes the keys of a marker who types on, which would otherwise replace what they have just entered. @param {number} step */
function showEnd(step) {
  const end = find("#end", HTMLDialogElement);
  const left = listed.filter((student) => leftToDo(progressOf(student)) > 0).length;
  const what = view === "doubts" ? "question" : "listed student";
  find("h2", HTMLElement, end).textContent = `That was the ${step > 0 ? "last" : "first"} ${what}`;
  find("p", HTMLElement, end).textContent = `${left} of ${count(listed.length, "student")} still to finish.`;
  end.showModal();
  end.focus();
}

/** Undoes the last entry, and shows whose it was. */
export function undoLast() {
  const last = undo();
  if (!last || (view === "doubts" && askAgain(last.act))) return;
  const [[student]] = last.before;
  if (view !== "doubts" || student !== askedStudent()) visit("student", student);
}

/** Moves on from a student whom the filters leave out. */
function applyFilters() {
  relist();
  visit(view, view === "student" && !listed.some((student) => student === current) ? listed[0] : undefined);
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !link.matches('[href^="#"]') || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (link.dataset.lines) showLines(link);
  else if (link.closest("#glance")) goToPart(link.hash.slice(1));
  else visit(...readAddress(link.hash));
});
filters.form.addEventListener("input", applyFilters);
filters.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (listed.length === 0) return;
  visit("student", listed[0]);
  focusMarks();
});
find("#previous", HTMLElement).addEventListener("click", () => move(-1));
find("#next", HTMLElement).addEventListener("click", () => move(1));
addEventListener("popstate", () => render(...readAddress(location.hash)));
relist();
render(...readAddress(location.hash));

// The marks beside a student's work. The controls stay from one student to the next, and so does the focus.

import { find, html, isPlain } from "../dom.js";
import { showAnswers } from "./answers.js";
import { commentBox, offerComments } from "./comments.js";
import { bind, troubles } from "./field.js";
import { casesShown, pane, showLines } from "./panel.js";
import { progressOf } from "./progress.js";
import { ADJUST, COMMENT, ROLL, marksField } from "./roll.js";
import { changes } from "./store.js";

/** @import { Criterion, Student } from "./roll.js" */

/** @param {Criterion} criterion @param {number} index */
function criterionRow(criterion, index) {
  const input = html("input", {
    id: `marks-${index}`,
    name: criterion.name,
    inputmode: "decimal",
    autocomplete: "off",
  });
  const label = html("label", { for: input.id }, criterion.name, criterion.bonus ? " (extra)" : "");
  const evidence = html("ul", { class: "pointers" });
  const element = html("div", { class: "criterion" }, label, input, html("span", {}, `/ ${criterion.outOf}`), evidence);
  find(criterion.manual ? "#by-reading" : "#by-running", HTMLElement).append(element);

  /** @param {number} step */
  function point(step) {
    const links = [...evidence.querySelectorAll("a")];
    const link = links.at((links.findIndex((link) => link.matches(".lit")) + step) % links.length);
    if (link) showLines(link);
  }
  const showEvidence = () => evidence.querySelector(".lit") ?? point(1);
  input.addEventListener("focus", () => {
    input.select();
    showEvidence();
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!isPlain(event) || !(step || event.key === "*")) return;
    event.preventDefault();
    if (step) return point(step);
    input.value = String(criterion.outOf);
    input.dispatchEvent(new Event("input"));
  });
  pane.addEventListener("load", () => {
    evidence.replaceChildren(...pane.querySelectorAll(`[data-criterion="${CSS.escape(criterion.name)}"]`));
    if (document.activeElement === input) showEvidence();
  });
  return { criterion, input, evidence, show: bind(input, marksField(criterion)) };
}

const criterionRows = ROLL.rubric.map(criterionRow);
const adjustBox = find("#adjust", HTMLInputElement);
const showOthers = [bind(commentBox, COMMENT), bind(adjustBox, ADJUST)];
/** @type {((student: Student) => void)[]} */
let showVerdicts = [];
/** @type {Student | undefined} */
let marked;

function refreshForm() {
  const student = marked;
  if (!student) return;
  const { marks, total, pending, isShut, countsVerdicts } = progressOf(student);
  for (const [index, { criterion, input, show }] of criterionRows.entries()) {
    show(student);
    input.placeholder = String(marks[index] ?? (criterion.manual ? "" : "?"));
    input.parentElement?.classList.toggle("lost", (marks[index] ?? Infinity) < criterion.outOf);
  }
  adjustBox.placeholder = student.penalty && `${student.penalty} by the rule`;
  for (const show of [...showOthers, ...showVerdicts]) show(student);
  showAnswers(student);
  const notes = [
    pending > 0 ? `${pending} pending` : "",
    isShut ? "without a graph, only the report counts" : "",
    countsVerdicts ? "" : "your verdicts count once they are merged",
  ];
  find("#total", HTMLElement).replaceChildren(
    html("b", {}, `${total} / ${ROLL.outOf}`),
    " ",
    notes.filter(Boolean).join("; "),
  );
  find("#troubles", HTMLElement).replaceChildren(...troubles(student));
  offerComments(student);
}

/** @param {Student} student */
export function showForm(student) {
  if (student === marked) return;
  [marked, showVerdicts] = [student, []];
  find("#name", HTMLElement).textContent = student.shown;
  find("#remarks", HTMLElement).textContent = [student.section, ...student.remarks].filter(Boolean).join(" · ");
  for (const { evidence } of criterionRows) evidence.replaceChildren();
  refreshForm();
  if (document.activeElement instanceof HTMLInputElement && document.activeElement !== find("#search", HTMLElement)) {
    document.activeElement.select();
  }
}

/** Where Enter goes: through what a person marks, and then to the comment. */
const stops = () => [
  ...criterionRows.filter(({ criterion }) => criterion.manual).map(({ input }) => input),
  commentBox,
];

export function focusMarks() {
  const all = stops();
  (all.find((stop) => stop !== commentBox && stop.value === "") ?? all[0]).focus();
}

find("#marks", HTMLElement).addEventListener("keydown", (event) => {
  const { target } = event;
  if (event.key !== "Enter" || !isPlain(event) || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const all = stops();
  if (target.ariaInvalid !== "true") (all.includes(target) ? all[all.indexOf(target) + 1] : commentBox).focus();
});
pane.addEventListener("load", () => {
  showVerdicts = casesShown().map(([on, element]) => {
    const otherwise = element.getAttribute("data-otherwise") ?? "";
    const options = ["", "correct", "wrong"].map((value) => html("option", { value }, value || otherwise));
    const select = html("select", { "aria-label": `Your verdict on ${on}` }, ...options);
    element.append(select);
    return bind(select, { kind: "case", on });
  });
  refreshForm();
});
changes.addEventListener("change", refreshForm);

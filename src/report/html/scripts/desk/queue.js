// The doubts of the listed students, one question at a time.

import { count, find, html } from "../dom.js";
import { expose } from "../unfold.js";
import { EFFECTS } from "./answers.js";
import { valueOf } from "./entries.js";
import { button } from "./field.js";
import { showForm } from "./form.js";
import { listed, pointAt } from "./list.js";
import { casesShown, pane, showWork } from "./panel.js";
import { answerTo, doubtField, forecast, inAll, markedWith, progressOf, questionsOf, tidy } from "./progress.js";
import { ROLL, about, held } from "./roll.js";
import { changes } from "./store.js";
import { enterUndoably } from "./undo.js";

/** @import { Edit } from "./entries.js" */
/** @import { Question } from "./progress.js" */
/** @import { Field, Student } from "./roll.js" */

const MEANING = "Give the marks that wait for this? You can also type marks of your own.";

/** @type {Question[]} */
let queue = [];
let asked = 0;
/** The question that each answer was to. @type {WeakMap<object, Question>} */
const answeredBy = new WeakMap();

/** @param {Question} question */
const isOpen = (question) => !answerTo(question) && progressOf(question.student).toAnswer > 0;

/** Each gives the questions that an answer is for, in the form in which a sheet has them. */
const SCOPES = {
  /** @param {Question} question */
  one: (question) => [question],
  /** @param {Question} question */
  student: (question) => [{ ...question, field: doubtField(question.doubt) }],
  /** @param {Question} question */
  everyone: ({ doubt: { reason, question } }) => {
    const alike = queue.filter(
      (other) => other.doubt.reason === reason && other.doubt.question === question && isOpen(other),
    );
    return [...new Map(alike.map((other) => [other.student, SCOPES.student(other)[0]])).values()];
  },
};

/** @typedef {"correct" | "wrong"} Verdict */

/** @param {Question} question @param {keyof typeof SCOPES} scope @param {Verdict} verdict */
function editsFor(question, scope, verdict) {
  /** @type {Edit[]} */
  const edits = SCOPES[scope](question).map(({ student, field }) => [student, field, verdict]);
  // A word on this one case would otherwise stand against the wider one.
  if (scope !== "one" && valueOf(question.student, question.field))
    edits.push([question.student, question.field, verdict]);
  return edits;
}

/** @param {keyof typeof SCOPES} scope @param {Verdict} verdict */
export function answer(scope, verdict) {
  const question = queue[asked];
  if (!question) return;
  const edits = editsFor(question, scope, verdict);
  answeredBy.set(edits, question);
  enterUndoably(edits, ...edits);
  askFrom(asked);
}

/** Goes back to the question, if this act answered one that is in the queue. Says whether it did. @param {object} act */
export function askAgain(act) {
  const last = answeredBy.get(act);
  const index = queue.findIndex(({ student, field }) => student === last?.student && field.on === last.field.on);
  if (index >= 0) ask(index);
  return index >= 0;
}

/** The student's total after these edits, or else what they do to it. @param {Student} student @param {Edit[]} edits */
function totalAfter(student, edits) {
  const fields = edits.map(([, field, text]) => ({ ...field, text }));
  /** @param {(student: Student, field: Field) => string} otherwise */
  const marked = (otherwise, changed = fields) => {
    const judged = forecast(student, (field) => about(changed, field)?.text ?? otherwise(student, field));
    return judged && markedWith(student, judged);
  };
  const exact = marked(valueOf);
  if (exact) return `total ${[...new Set([exact.lowest, exact.highest])].join(" to ")} / ${ROLL.outOf}`;
  // What one case is worth hardly turns on the others, but what a whole doubt is worth does.
  const [before, after] = [marked(held, []), marked(held)];
  if (!before || !after || fields[0].kind !== "case") return "";
  const change = tidy(after.lowest - before.lowest + after.highest - before.highest);
  return `about ${change > 0 ? "+" : ""}${change}`;
}

/** @param {Student | undefined} student The one to start with, if they have an open doubt. */
export function openQueue(student) {
  queue = listed.flatMap(questionsOf);
  askFrom(
    Math.max(
      0,
      queue.findIndex((question) => question.student === student),
    ),
  );
}

export const askedStudent = () => queue[asked]?.student;
/** Says whether there was a question to go to. @param {number} step */
export function stepQueue(step) {
  const isThere = asked + step in queue;
  if (isThere) ask(asked + step);
  return isThere;
}

/** Goes to the next open question, or past the end if there is none. @param {number} index */
function askFrom(index) {
  const later = queue.findIndex((question, at) => at >= index && isOpen(question));
  const next = later >= 0 ? later : queue.findIndex(isOpen);
  ask(next >= 0 ? next : queue.length);
}

/** @param {number} index */
async function ask(index) {
  asked = index;
  const question = queue[index];
  document.body.classList.toggle("unasked", !question);
  describeQuestion();
  pointAt(question?.student);
  if (!question) return;
  showForm(question.student);
  if (!(await showWork(question.student)) || queue[asked] !== question) return;
  const { kind, on } = question.field;
  const shown =
    kind === "case"
      ? casesShown().find(([name]) => name === on)?.[1]
      : (pane.querySelector(`[data-tells="${on}"]`) ?? pane.querySelector(".telling"));
  for (const element of pane.querySelectorAll("#cases > *")) element.classList.toggle("asked", element === shown);
  pane.scrollTop = 0;
  if (shown?.firstElementChild) await expose(shown.firstElementChild);
}

function describeQuestion() {
  const [box, question] = [find("#question", HTMLElement), queue[asked]];
  const hadFocus = box.contains(document.activeElement);
  box.replaceChildren(...(question ? questionParts(question) : [html("p", {}, nothingToAsk())]));
  if (hadFocus) box.focus();
}

function nothingToAsk() {
  return queue.length > 0
    ? "Every doubt here is answered. K goes back, and U undoes the last answer."
    : "No listed student has an open doubt.";
}

/** @param {Question} question */
function questionParts(question) {
  const { student, doubt, field } = question;
  const own = questionsOf(student).filter((other) => other.doubt.reason === doubt.reason).length;
  const students = SCOPES.everyone(question).length;
  /** @param {keyof typeof SCOPES} scope @param {Verdict} verdict @param {string} label */
  const offer = (scope, verdict, label) => {
    const element = button(label, () => answer(scope, verdict));
    const total = scope === "everyone" ? "" : totalAfter(student, editsFor(question, scope, verdict));
    if (total) element.append(" ", html("b", {}, total));
    return element;
  };
  /** @param {keyof typeof SCOPES} scope @param {string} words @param {string[]} keys */
  const choice = (scope, words, [yes, no]) => [
    html("span", {}, words),
    offer(scope, "correct", `Give the marks (${yes})`),
    offer(scope, "wrong", `Withhold them (${no})`),
  ];
  const choices = [
    ...choice("one", field.kind === "case" ? "This case" : "This submission", ["y", "n"]),
    ...(own > 1 ? choice("student", `All ${own} of theirs like it`, ["Y", "N"]) : []),
    ...(students > 1 ? choice("everyone", `All ${count(students, "student")} asked this`, ["A", "R"]) : []),
  ];
  const given = answerTo(question);
  return [
    html(
      "p",
      { class: "faint" },
      `Question ${asked + 1} of ${queue.length}: `,
      html("b", {}, student.shown),
      field.kind === "case" ? `, ${field.on}` : "",
    ),
    html("h2", {}, doubt.question),
    html("p", { class: given ? "answer" : "faint" }, given ? `You answered: ${EFFECTS[given]}` : MEANING),
    html("div", { class: "choices" }, ...choices),
  ];
}

function countDoubts() {
  find("#open-doubts", HTMLElement).textContent = String(inAll("toAnswer"));
}

changes.addEventListener("change", countDoubts);
// The totals on its buttons follow the marks that are typed.
changes.addEventListener("change", () => document.body.dataset.view === "doubts" && describeQuestion());
countDoubts();

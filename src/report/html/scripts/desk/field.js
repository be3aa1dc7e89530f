// One control that a marker types in, with what there is to say about its entry.

import { html } from "../dom.js";
import { enter, forget, isOvertaken, stateOf, textOf } from "./entries.js";
import { about, held } from "./roll.js";
import { entriesOf } from "./store.js";
import { readTyped } from "./typing.js";
import { enterUndoably } from "./undo.js";

/** @import { Field, Student } from "./roll.js" */
/** @import { Entry } from "./store.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** @param {string} label @param {() => void} act */
export function button(label, act) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}

/** Ties a control to a field of whichever student it last showed. @param {Control} control @param {Field} field */
export function bind(control, field) {
  /** @type {Student | undefined} */
  let owner;
  let stay = {};
  control.addEventListener("focus", () => (stay = {}));
  control.addEventListener("input", () => owner && enterUndoably(stay, [owner, field, control.value]));
  return (/** @type {Student} */ student) => {
    const text = textOf(student, field);
    // Setting it needlessly would move the caret.
    if (control.value !== text) control.value = text;
    control.ariaInvalid = String(readTyped(field, text).problem !== undefined);
    if (owner !== student) [owner, stay] = [student, {}];
  };
}

/** A line for each entry that cannot go into the sheet as it is. @param {Student} student */
export function troubles(student) {
  return entriesOf(student).flatMap((entry) => {
    const parts = trouble(student, entry);
    return parts.length > 0
      ? [html("p", { class: "remark" }, html("b", {}, `${entry.on || entry.kind}: `), ...parts)]
      : [];
  });
}

/** @param {Student} student @param {Entry} entry */
function trouble(student, entry) {
  const mine = entry.text || "nothing";
  const again = (/** @type {string} */ label) => button(label, () => enter([student, entry, entry.text]));
  const drop = (/** @type {string} */ label) =>
    button(label, () => forget(student, about(entriesOf(student), entry) ?? entry));
  switch (stateOf(student, entry)) {
    case "invalid":
      return [`${readTyped(entry, entry.text).problem} `, drop("Discard")];
    case "lapsed":
      return [`you entered ${mine} for ${entry.code === student.code ? "other mazes" : "code that has since changed"}. `, again("Keep"), " ", drop("Discard")];
    case "clashing":
      return [
        `you entered ${mine}, but the results now have ${held(student, entry) || "nothing"}. `,
        again("Keep mine"),
        " ",
        drop("Take theirs"),
      ];
    case "merged":
      return [];
    default:
      return isOvertaken(student, entry)
        ? [`the results now have “${held(student, entry)}”. Your changes will be merged with that.`]
        : [];
  }
}

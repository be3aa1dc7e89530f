// Offers the lines of earlier comments, the commonest first, narrowed by the line that is being typed.

import { find, html } from "../dom.js";
import { valueOf } from "./entries.js";
import { button } from "./field.js";
import { COMMENT, ROLL } from "./roll.js";

/** @import { Student } from "./roll.js" */

const MAX_OFFERED = 6;
export const commentBox = find("#comment", HTMLTextAreaElement);
const offers = find("#earlier", HTMLElement);

/** @param {Student} student */
export function offerComments(student) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  const lines = ROLL.students.flatMap((other) => (other === student ? [] : valueOf(other, COMMENT).split("\n")));
  for (const line of lines.map((line) => line.trim()).filter(Boolean)) uses.set(line, (uses.get(line) ?? 0) + 1);
  const written = commentBox.value.split("\n");
  const fresh = [...uses]
    .filter(([line]) => !written.includes(line))
    .sort((a, b) => b[1] - a[1])
    .map(([line]) => line);
  const begun = written.at(-1)?.trim().toLowerCase() ?? "";
  const matching = begun ? fresh.filter((line) => line.toLowerCase().includes(begun)) : [];
  // A line that matches takes the place of the few letters that found it. Any other is added.
  const before = (matching.length > 0 ? written.slice(0, -1) : written).join("\n").trimEnd();
  /** @param {string} line */
  const use = (line) => {
    commentBox.value = `${before}${before && "\n"}${line}\n`;
    commentBox.focus();
    commentBox.dispatchEvent(new Event("input"));
  };
  const offered = (matching.length > 0 ? matching : fresh)
    .slice(0, MAX_OFFERED)
    .map((line) => button(line, () => use(line)));
  for (const offer of offered) offer.tabIndex = -1;
  offers.replaceChildren(
    ...(offered.length > 0 ? [html("span", { class: "faint" }, "Used before (↓, Enter)"), ...offered] : []),
  );
}

commentBox.addEventListener("keydown", (event) => {
  const first = offers.querySelector("button");
  if (event.key !== "ArrowDown" || event.altKey || !first || commentBox.selectionStart < commentBox.value.length)
    return;
  event.preventDefault();
  first.focus();
});
offers.addEventListener("keydown", (event) => {
  // The key then lands in the comment. Some letters are typed with Alt, AltGr or a dead key.
  if (/^(.|Backspace|Delete|Dead|Process)$/u.test(event.key)) return commentBox.focus();
  const stops = [commentBox, ...offers.querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
});

// The spread of the listed students' marks, and their mistakes.

import { count, find, html } from "../dom.js";
import { listed } from "./list.js";
import { leftToDo, progressOf, tidy } from "./progress.js";
import { ROLL } from "./roll.js";

const BANDS = 10;

/** @param {number[]} numbers */
const mean = (numbers) =>
  numbers.length > 0 ? tidy(numbers.reduce((sum, number) => sum + number) / numbers.length) : "–";

/** @param {string} caption @param {string[]} headings @param {(Node | string | number)[][]} rows */
function figures(caption, headings, rows) {
  /** @param {Node | string | number} cell @param {number} index */
  const cell = (cell, index) => html(index === 0 ? "th" : "td", {}, cell instanceof Node ? cell : String(cell));
  return html(
    "table",
    { class: "figures" },
    html("caption", {}, caption),
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...rows.map((row) => html("tr", {}, ...row.map(cell)))),
  );
}

/** @param {string} caption @param {string} heading @param {[label: string, students: number][]} tallies */
function bars(caption, heading, tallies) {
  const max = Math.max(1, ...tallies.map(([, students]) => students));
  const rows = tallies.map(([label, value]) => [label, value, html("progress", { max, value, "aria-hidden": "true" })]);
  return figures(caption, [heading, "Students", ""], rows);
}

/** The last band also holds full marks, and any extra. @param {number[]} totals */
function spread(totals) {
  const width = ROLL.outOf / BANDS;
  const bandOf = (/** @type {number} */ total) => Math.min(BANDS - 1, Math.floor(total / width + 1e-9));
  return bars(
    "Spread of marks so far",
    "Marks",
    Array.from({ length: BANDS }, (_, band) => [
      `${tidy(band * width)} ${band + 1 < BANDS ? `to under ${tidy((band + 1) * width)}` : "or more"}`,
      totals.filter((total) => bandOf(total) === band).length,
    ]),
  );
}

export function showSummary() {
  const all = listed.map(progressOf);
  const totals = all.map(({ total }) => total).sort((a, b) => a - b);
  const median = mean(totals.slice(Math.floor((totals.length - 1) / 2), Math.floor(totals.length / 2) + 1));
  const done = all.filter((progress) => leftToDo(progress) === 0).length;
  const criteria = ROLL.rubric.map(({ name, outOf }, index) => {
    const settled = all.flatMap(({ marks }) => marks[index] ?? []);
    return [name, `${mean(settled)} / ${outOf}`, all.length - settled.length];
  });
  const mistakes = listed.flatMap((student) => student.mistakes);
  /** @type {[string, number][]} */
  const tallies = [...new Set(mistakes)].map((name) => [name, mistakes.filter((other) => other === name).length]);
  find("#overview", HTMLElement).replaceChildren(
    html("h2", {}, `${count(all.length, "student")}: ${done} done, ${all.length - done} with something left to do`),
    html(
      "p",
      {},
      `Marks so far, out of ${ROLL.outOf}: lowest ${totals[0] ?? "–"}, median ${median}, mean ${mean(totals)}, highest ${totals.at(-1) ?? "–"}.`,
    ),
    spread(totals),
    figures("Criteria", ["Criterion", "Mean", "Pending"], criteria),
    tallies.length > 0
      ? bars(
          "Mistakes",
          "Mistake",
          tallies.sort((a, b) => b[1] - a[1]),
        )
      : "",
  );
}

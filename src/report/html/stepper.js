// Steps through the expected and the actual flat search side by side, each with its stack.

import { Board, SIGNS } from "./board.js";
import { html } from "./dom.js";
import { SIDES, WORDS, cellName } from "./maze.js";
import { key } from "./overview.js";
import { align, replay } from "./search.js";

/** @import { Cell, Drawing, Side } from "./maze.js" */
/** @import { Frame } from "./search.js" */

/** @param {Drawing} drawing */
export function stepper(drawing) {
  const { markStep } = drawing;
  const counterparts = align(drawing);
  const isCut = SIDES.some((side) => drawing[side].truncated);
  const last = Math.max(counterparts.length - 1, 0);
  const wrong = markStep !== null && markStep <= last ? markStep : null;
  const steps = SIDES.flatMap((side) => drawing[side].steps);
  const reach = steps.flatMap(([, at, moves]) => [...(at ? [at] : []), ...(moves ?? [])]);
  const [expected, actual] = SIDES.map((side) => searchView(drawing, side, reach));
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  const status = html("output");

  /** @param {number} wanted */
  function go(wanted) {
    const index = Math.min(Math.max(wanted, 0), last);
    slider.valueAsNumber = index;
    status.value = `Step ${index + 1} of ${last + 1}${index === wrong ? `: ${WORDS.mark.toLowerCase()}` : ""}`;
    slider.ariaValueText = status.value;
    element.classList.toggle("at-mark", index === wrong);
    expected.show(counterparts[index] ?? 0);
    actual.show(index);
  }

  /** @type {[key: string, label: string, target: () => number][]} */
  const controls = [
    ["Home", "First", () => 0],
    ["ArrowLeft", "← Back", () => slider.valueAsNumber - 1],
    ["ArrowRight", "Next →", () => slider.valueAsNumber + 1],
    ["End", "Last", () => last],
  ];
  if (wrong !== null) controls.push(["m", WORDS.mark, () => wrong]);
  const buttons = controls.map(([shortcut, label, target]) => {
    const button = html("button", { type: "button", "aria-keyshortcuts": shortcut }, label);
    button.addEventListener("click", () => go(target()));
    return button;
  });
  const keys = `Keys: ← → Home End${wrong === null ? "" : " M"}`;
  const element = html(
    "details",
    { class: "stepper" },
    html("summary", {}, "Step through the search"),
    html("div", { class: "controls" }, ...buttons, slider, status),
    isCut ? html("p", { class: "absent" }, "The search is too long to keep whole: only its first steps are here.") : "",
    html("div", { class: "searches" }, expected.element, actual.element),
    html("ul", { class: "legend" }, key("choice", SIGNS.choice(), 20, `The top frame's moves, in order. ${keys}`)),
  );
  element.open = markStep !== null;
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  element.addEventListener("keydown", (event) => {
    const control = controls.find(([shortcut]) => shortcut.toLowerCase() === event.key.toLowerCase());
    // In a box that scrolls, the arrows are for scrolling.
    const isOnControl = event.target instanceof Element && event.target.matches("summary, button, input");
    if (!control || !isOnControl || !element.open || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(control[2]());
  });
  go(markStep ?? 0);
  return element;
}

/** @param {Drawing} drawing @param {Side} side @param {Cell[]} reach */
function searchView(drawing, side, reach) {
  const { steps, truncated } = drawing[side];
  const board = new Board(drawing, reach, `The ${side} search at this step, as its stack describes it`);
  const line = html("p", { class: "printed", "aria-live": "polite" });
  const frames = html("tbody");
  const headings = ["Stack, top first", "Moves left"].map((title) => html("th", { scope: "col" }, title));
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), frames);
  const state = html("div", { class: "state" }, board.element, html("div", { class: "stack" }, table));

  /** @param {Frame} frame */
  function frameRow({ at, moves }) {
    const names = moves?.map((move) => cellName(drawing, move)).join(" ") ?? "–";
    return html("tr", {}, html("td", {}, cellName(drawing, at)), html("td", {}, names || "none"));
  }

  /** @param {number} index */
  function show(index) {
    const { stack, heading, abandoned } = replay(steps, index + 1);
    const top = stack.at(-1);
    line.textContent = steps[index]?.[3] ?? (truncated ? "(not kept)" : "(no more steps)");
    frames.replaceChildren(...stack.map(frameRow).reverse());
    board.clear();
    for (const cell of abandoned) board.place(cell, `abandoned ${side}`, SIGNS.abandoned());
    const sign = top && board.place(top.at, "top", SIGNS.mark().slice(0, 1));
    board.route([...stack.map((frame) => frame.at), ...(heading ? [heading] : [])], side, false);
    for (const [rank, move] of (top?.moves ?? []).entries()) {
      board.place(move, `choice ${side}`, SIGNS.choice(String(rank + 1)));
      board.flag(move, side);
    }
    if (sign) requestAnimationFrame(() => board.reveal(sign));
  }
  return { show, element: html("section", { class: side }, html("h4", {}, WORDS[side]), line, state) };
}

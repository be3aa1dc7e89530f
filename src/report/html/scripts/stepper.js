// Steps through the expected and the actual route side by side.

import { Board, SIGNS } from "./board.js";
import { html, isPlain } from "./dom.js";
import { SIDES, WORDS, cellName } from "./maze.js";
import { framed } from "./more.js";
import { key } from "./overview.js";

/** @import { Film } from "./film.js" */
/** @import { Drawing, Side } from "./maze.js" */
/** @import { Frame } from "./search.js" */

/** @param {Drawing} drawing @param {Film} film @param {HTMLElement} picture Its keys step too. */
export function stepper(drawing, film, picture) {
  const isSearch = film.subject === "search";
  const last = film.length - 1;
  const wrong = film.marked !== null && film.marked <= last ? film.marked : null;
  const slider = html("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  const status = html("output");
  const sides = html("div", { class: "searches" });
  /** Made when the stepper is first opened. @type {((index: number) => void)[]} */
  let views = [];

  /** @param {number} wanted */
  function go(wanted) {
    const index = Math.min(Math.max(wanted, 0), last);
    const place = isSearch ? `Step ${index + 1} of ${last + 1}` : `Move ${index} of ${last}`;
    slider.valueAsNumber = index;
    slider.ariaValueText = status.value = index === wrong ? `${place}: ${WORDS.mark.toLowerCase()}` : place;
    element.classList.toggle("at-mark", index === wrong);
    if (element.open && views.length === 0) views = SIDES.map((side) => sideView(drawing, film, side, sides));
    for (const show of views) show(index);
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
  const legend = isSearch
    ? key("choice", SIGNS.choice(), 20, `The top frame's moves, in order. ${keys}`)
    : html("li", {}, keys);
  const element = html(
    "details",
    { class: "stepper" },
    html("summary", {}, `Step through the ${film.subject}`),
    html("div", { class: "controls" }, ...buttons, slider, status),
    SIDES.some((side) => drawing[side].truncated || drawing[side].cut)
      ? html("p", { class: "absent" }, `The ${film.subject} is too long to keep whole: only its first steps are here.`)
      : "",
    sides,
    html("ul", { class: "legend" }, legend),
  );

  /** @param {KeyboardEvent} event */
  function step(event) {
    const control = controls.find(([shortcut]) => shortcut.toLowerCase() === event.key.toLowerCase());
    // With Shift, the arrows are left to scroll a wide maze.
    if (!control || !isPlain(event) || (event.shiftKey && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    element.open = true;
    go(control[2]());
    if (event.currentTarget !== picture) return;
    buttons[2].focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }
  for (const area of [element, picture]) area.addEventListener("keydown", step);
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  element.addEventListener("toggle", () => go(slider.valueAsNumber));
  element.open = isSearch && wrong !== null;
  go(wrong ?? 0);
  return element;
}

/**
 * Adds one side's view to `parent`.
 * @param {Drawing} drawing @param {Film} film @param {Side} side @param {Element} parent
 */
function sideView(drawing, film, side, parent) {
  const board = new Board(drawing, film.reach, `The ${side} ${film.subject} at this step`);
  const line = html("p", { class: "printed", "aria-live": "polite" });
  const frames = html("tbody");
  const headings = ["Stack, top first", "Moves left"].map((title) => html("th", { scope: "col" }, title));
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), frames);
  const stackBox = film.subject === "search" ? html("div", { class: "stack" }, table) : "";
  const state = html("div", { class: "state" }, framed(board.element), stackBox);
  parent.append(html("section", { class: side }, html("h4", {}, WORDS[side]), line, state));

  /** @param {Frame} frame */
  function frameRow({ at, moves }) {
    const names = moves?.map((move) => cellName(drawing, move)).join(" ") ?? "–";
    return html("tr", {}, html("td", {}, cellName(drawing, at)), html("td", {}, names || "none"));
  }

  return (/** @type {number} */ index) => {
    const { text, route, at, abandoned, stack } = film.scene(side, index);
    line.textContent = text;
    frames.replaceChildren(...stack.map(frameRow).reverse());
    board.clear();
    for (const cell of abandoned) board.place(cell, `abandoned ${side}`, SIGNS.abandoned());
    const sign = at && board.place(at, "top", SIGNS.mark().slice(0, 1));
    board.route(route, side, false);
    for (const [rank, move] of (stack.at(-1)?.moves ?? []).entries()) {
      board.place(move, `choice ${side}`, SIGNS.choice(String(rank + 1)));
      board.flag(move, side);
    }
    if (sign) requestAnimationFrame(() => board.reveal(sign));
  };
}

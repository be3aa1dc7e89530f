// Draws each picture when it first comes into the open, and opens what a link leads to.

import { readDrawing } from "./maze.js";
import { overview } from "./overview.js";
import { stepper } from "./stepper.js";

/** @param {ParentNode} root */
function drawOpened(root) {
  for (const data of root.querySelectorAll("figure > script")) {
    const figure = data.parentElement;
    if (!figure || figure.closest("details:not([open])")) continue;
    const drawing = readDrawing(data);
    figure.replaceChildren(...overview(drawing));
    if (drawing.actual.steps.length + drawing.expected.steps.length > 0) figure.parentElement?.after(stepper(drawing));
  }
}

/** @param {string} hash */
function follow(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  for (let around = target.closest("details"); around; around = around.parentElement?.closest("details") ?? null) {
    around.open = true;
  }
  // Before scrolling, since a drawing moves all that is under it.
  drawOpened(document);
  target.scrollIntoView();
  target.querySelector("summary")?.focus();
}

// A toggle does not bubble, so it is caught on its way down.
document.addEventListener("toggle", ({ target }) => target instanceof Element && drawOpened(target), true);
// This comes with each click on a link within the page, even one that leaves the address as it is.
addEventListener("popstate", () => setTimeout(() => follow(location.hash)));
drawOpened(document);
follow(location.hash);

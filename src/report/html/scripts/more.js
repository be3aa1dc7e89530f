// Says which way a box can be scrolled, since a phone shows no scroll bar. The sign is on the frame around the box.

import { html } from "./dom.js";

/** @param {Element} box */
function signMore(box) {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = box;
  const hidden = {
    "←": scrollLeft,
    "↑": scrollTop,
    "↓": scrollHeight - clientHeight - scrollTop,
    "→": scrollWidth - clientWidth - scrollLeft,
  };
  const ways = Object.entries(hidden).flatMap(([arrow, pixels]) => (pixels > 4 ? arrow : []));
  box.parentElement?.setAttribute("data-more", ways.join(" "));
}

const boxSizes = new ResizeObserver((resized) => resized.forEach(({ target }) => signMore(target)));

/** @param {Element} box The only child of an element of the class `more`. */
export const watchScrolling = (box) => boxSizes.observe(box);

/** @param {Element} box */
export function framed(box) {
  watchScrolling(box);
  return html("div", { class: "more" }, box);
}

// A scroll does not bubble, so it is caught on its way down.
document.addEventListener(
  "scroll",
  ({ target }) => target instanceof Element && target.matches(".more > *") && signMore(target),
  true,
);

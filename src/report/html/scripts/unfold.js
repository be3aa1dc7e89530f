// Takes each picture and each packed part out of the vault when it first comes into the open.

import { busy, parse } from "./dom.js";
import { film } from "./film.js";
import { readDrawing } from "./maze.js";
import { watchScrolling } from "./more.js";
import { overview } from "./overview.js";
import { stepper } from "./stepper.js";
import { vaultOf } from "./vault.js";

/** @type {WeakMap<Element, Promise<void>>} */
const unfolding = new WeakMap();

/** @param {HTMLElement} holder */
async function takeOut(holder) {
  const [vault, number] = [vaultOf(holder), Number(holder.dataset.stored)];
  if (holder.localName === "figure") {
    const drawing = await readDrawing(vault, number);
    const scenes = film(drawing);
    holder.replaceChildren(...overview(drawing));
    if (scenes.length > 0) holder.parentElement?.after(stepper(drawing, scenes, holder));
  } else {
    holder.replaceChildren(parse(await vault(number)));
    await unfold(holder);
  }
  delete holder.dataset.stored;
}

/** @param {Element} root */
export async function unfold(root) {
  root.querySelectorAll(".more > .scroll").forEach(watchScrolling);
  const holders = [...root.querySelectorAll("[data-stored]")].filter((holder) => holder instanceof HTMLElement);
  const open = holders.filter((holder) => !holder.closest("details:not([open]), [hidden]"));
  for (const holder of open) unfolding.set(holder, unfolding.get(holder) ?? busy(holder, takeOut(holder)));
  await Promise.all(open.map((holder) => unfolding.get(holder)));
}

/** Opens an element and all that it is in. @param {Element} target */
export function expose(target) {
  for (let around = target.closest("details"); around; around = around.parentElement?.closest("details") ?? null) {
    around.open = true;
  }
  return unfold(target);
}

// A toggle does not bubble, so it is caught on its way down.
document.addEventListener("toggle", ({ target }) => target instanceof Element && unfold(target), true);

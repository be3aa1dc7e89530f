// Takes out what vault.rs packed.

/** @type {WeakMap<Element, Promise<string[]>>} */
const unpacked = new WeakMap();

/** @param {Element} block @returns {Promise<string[]>} */
function unpack(block) {
  const bytes = Uint8Array.from(atob(block.textContent), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Gives the texts, by their numbers, of the vault that serves an element. @param {Element} element */
export function vaultOf(element) {
  const blocks = [...(element.closest(".vaulted")?.querySelectorAll(":scope > [data-first]") ?? [])];
  const first = (/** @type {Element} */ block) => Number(block.getAttribute("data-first"));
  return async (/** @type {number} */ number) => {
    const block = blocks.findLast((block) => first(block) <= number) ?? blocks[0];
    const texts = unpacked.get(block) ?? unpack(block);
    unpacked.set(block, texts);
    return (await texts)[number - first(block)];
  };
}

// Updates the DOM in place to match a freshly drawn tree. Only what differs changes, so a refresh
// keeps the focus, the selection, the scroll position and any open <details>.

/**
 * Handlers must be set as these properties, since a listener from `addEventListener` can't be
 * copied.
 */
const HANDLERS = ["onblur", "onclick", "onkeydown", "onpointerleave", "onpointermove"] as const;
/** Attributes that the user's actions set, and that a redraw must leave alone. */
const USER_STATE_ATTRIBUTES = new Set(["open", "aria-disabled"]);

type Drawn = HTMLElement | SVGElement;

/** An element that manages its own children. `morph` leaves them alone, and calls `updateFrom`. */
export abstract class SelfDrawnElement extends HTMLElement {
  abstract updateFrom(fresh: this): void;
}

/**
 * Makes `parent`'s children match `wanted`. They are paired by `data-key`, or else by tag and
 * class.
 */
export function morph(parent: Element, wanted: readonly Node[]): void {
  const reusable = new Map<string, Node[]>();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    reusable.set(key, [...(reusable.get(key) ?? []), child]);
  }
  const children = wanted.map((fresh) => {
    const kept = reusable.get(keyOf(fresh))?.shift();
    if (kept instanceof Text) updateText(kept, fresh.textContent ?? "");
    else if (kept) update(kept as Drawn, fresh as Drawn);
    return kept ?? fresh;
  });
  for (const unused of [...reusable.values()].flat()) parent.removeChild(unused);
  reorder(parent, children);
}

function keyOf(node: Node): string {
  const key = node instanceof Element && (node.getAttribute("data-key") ?? node.classList[0]);
  return `${node.nodeName} ${String(key)}`;
}

function update(kept: Drawn, fresh: Drawn): void {
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (USER_STATE_ATTRIBUTES.has(name) || value === kept.getAttribute(name)) continue;
    // The content security policy forbids setting the attribute, but allows the property.
    if (name === "style") kept.style.cssText = fresh.style.cssText;
    else if (value === null) kept.removeAttribute(name);
    else kept.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(kept, { [name]: fresh[name] });
  if (kept instanceof SelfDrawnElement) kept.updateFrom(fresh as SelfDrawnElement);
  else morph(kept, [...fresh.childNodes]);
}

/** Replaces only the characters that changed, so that a selection survives a counter beside it. */
function updateText(text: Text, wanted: string): void {
  const { data } = text;
  if (data === wanted) return;
  const shortest = Math.min(data.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shortest && data[head] === wanted[head]) head++;
  while (head + tail < shortest && data.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  text.replaceData(head, data.length - head - tail, wanted.slice(head, wanted.length - tail));
}

/**
 * A node that is moved loses the focus and the selection, so the others move around the one that
 * has them.
 */
function reorder(parent: Element, children: readonly Node[]): void {
  const held = [document.activeElement, getSelection()?.anchorNode ?? null];
  let cursor: Node | null = parent.firstChild;
  for (const child of children) {
    if (child === cursor || held.some((node) => child.contains(node))) cursor = child.nextSibling;
    else parent.insertBefore(child, cursor);
  }
}

// Pages draw everything afresh, and this changes only what differs. So a refresh takes away no
// focus, selection, scroll position or open <details>.

/** Properties, since a listener that was added can't be copied. */
const HANDLERS = ["onblur", "onclick", "onkeydown", "onpointerleave", "onpointermove"] as const;
/** Set by what the reader does, and never by a drawing. */
const READERS_OWN = new Set(["open", "aria-disabled"]);

type Drawn = HTMLElement | SVGElement;

/** Children are paired by `data-key`, or else by tag and class, in order. */
export function morph(parent: Element, wanted: readonly Node[]): void {
  const spare = new Map<string, Node[]>();
  for (const child of parent.childNodes) {
    const key = keyOf(child);
    spare.set(key, [...(spare.get(key) ?? []), child]);
  }
  const children = wanted.map((fresh) => {
    const kept = spare.get(keyOf(fresh))?.shift();
    if (kept instanceof Text) retype(kept, fresh.textContent ?? "");
    else if (kept) update(kept as Drawn, fresh as Drawn);
    return kept ?? fresh;
  });
  for (const unused of [...spare.values()].flat()) parent.removeChild(unused);
  arrange(parent, children);
}

function keyOf(node: Node): string {
  const key = node instanceof Element && (node.getAttribute("data-key") ?? node.classList[0]);
  return `${node.nodeName} ${String(key)}`;
}

function update(kept: Drawn, fresh: Drawn): void {
  for (const name of new Set([...kept.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (READERS_OWN.has(name) || value === kept.getAttribute(name)) continue;
    // A content security policy refuses the attribute, and allows the property.
    if (name === "style") kept.style.cssText = fresh.style.cssText;
    else if (value === null) kept.removeAttribute(name);
    else kept.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(kept, { [name]: fresh[name] });
  morph(kept, [...fresh.childNodes]);
}

/** Replaces the middle alone: a selection in a sentence outlives a counter that ticks in it. */
function retype(text: Text, wanted: string): void {
  const { data } = text;
  if (data === wanted) return;
  const shortest = Math.min(data.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shortest && data[head] === wanted[head]) head++;
  while (head + tail < shortest && data.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  text.replaceData(head, data.length - head - tail, wanted.slice(head, wanted.length - tail));
}

/** A node that moves loses the focus and the selection, so the others move around it. */
function arrange(parent: Element, children: readonly Node[]): void {
  const held = [document.activeElement, getSelection()?.anchorNode ?? null];
  let cursor: Node | null = parent.firstChild;
  for (const child of children) {
    if (child === cursor || held.some((node) => child.contains(node))) cursor = child.nextSibling;
    else parent.insertBefore(child, cursor);
  }
}

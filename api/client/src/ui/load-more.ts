import { read } from "../server/read";
import { whileBusy } from "./busy";
import { button } from "./dom";

interface Page {
  readonly next: string | null;
}

/** Shows the first page of a list, and gives the button that brings each of the others. */
export function paged<P extends Page>(first: P, show: (page: P) => void): HTMLElement {
  let { next } = first;
  const more = button({ class: "button more" }, () => void turn(), "Voir la suite");

  function take(page: P): void {
    ({ next } = page);
    more.hidden = next === null;
    show(page);
  }

  async function turn(): Promise<void> {
    if (next === null) return;
    const url = next;
    const page = await whileBusy(more, () => read<P>(url));
    if (!page) return;
    more.textContent = page.ok ? "Voir la suite" : "Ça coince. Réessayer";
    if (page.ok) take(page);
  }

  take(first);
  return more;
}

import { read } from "../server/read";
import { whileBusy } from "./busy-button";
import { button } from "./dom";

interface Page {
  readonly next: string | null;
}

/** Shows the first page of a list, and returns the button that loads each following page. */
export function loadMoreButton<P extends Page>(first: P, show: (page: P) => void): HTMLElement {
  let { next } = first;
  const more = button({ class: "button more" }, () => void loadNext(), "Voir la suite");

  function showPage(page: P): void {
    ({ next } = page);
    more.hidden = next === null;
    show(page);
  }

  async function loadNext(): Promise<void> {
    if (next === null) return;
    const url = next;
    const page = await whileBusy(more, () => read<P>(url));
    if (!page) return;
    more.textContent = page.ok ? "Voir la suite" : "Ça coince. Réessayer";
    if (page.ok) showPage(page);
  }

  showPage(first);
  return more;
}

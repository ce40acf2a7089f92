// Keeps the operator's filters and paging in the URL, so that reloading, sharing and Back all work.
import { html } from "../../ui/dom";
import { type Query, queryString } from "../../ui/urls";
import { refresh } from "./polling";

export function queryParam(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

function urlWith(changes: Query): string {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  return location.pathname + queryString({ ...current, ...changes });
}

/** A link to this page with other query parameters. It is followed without reloading the page. */
export function queryLink(changes: Query, label: string, attributes: Record<string, string> = {}) {
  const link = html("a", { href: urlWith(changes), ...attributes }, label);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", urlWith(changes));
    dispatchEvent(new PopStateEvent("popstate"));
  };
  return link;
}

/**
 * Keeps a form's fields and the query in step. A change to a field also applies `paging`, to reset
 * it.
 */
export function bindFormToQuery(form: HTMLElement, paging: Query = {}): void {
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
  const fill = () => {
    for (const field of fields) field.value = queryParam(field.name) ?? "";
  };
  form.addEventListener("input", () => {
    // A date is typed digit by digit, so it passes through invalid years such as 0020.
    if (!fields.every((field) => field.validity.valid)) return;
    const values = fields.map(({ name, value }) => [name, value.trim().toLowerCase()] as const);
    history.replaceState(null, "", urlWith({ ...Object.fromEntries(values), ...paging }));
    refresh();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("popstate", fill);
  fill();
}

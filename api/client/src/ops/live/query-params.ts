// Whatever the host has chosen is in the address, to reload, share and go back to.
import { html } from "../../ui/dom";
import { type Query, search } from "../../ui/urls";
import { refresh } from "./polling";

export function chosen(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

function addressWith(changes: Query): string {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  return location.pathname + search({ ...current, ...changes });
}

/** A link to this page with other choices. It is followed without loading the page again. */
export function choice(changes: Query, label: string, attributes: Record<string, string> = {}) {
  const link = html("a", { href: addressWith(changes), ...attributes }, label);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", addressWith(changes));
    dispatchEvent(new PopStateEvent("popstate"));
  };
  return link;
}

/** Keeps a form's fields and the address alike. A change to a field also undoes `paging`. */
export function bindToAddress(form: HTMLElement, paging: Query = {}): void {
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
  const fill = () => {
    for (const field of fields) field.value = chosen(field.name) ?? "";
  };
  form.addEventListener("input", () => {
    // A date is typed digit by digit, through years such as 0020.
    if (!fields.every((field) => field.validity.valid)) return;
    const values = fields.map(({ name, value }) => [name, value.trim().toLowerCase()] as const);
    history.replaceState(null, "", addressWith({ ...Object.fromEntries(values), ...paging }));
    refresh();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("popstate", fill);
  fill();
}

// A page's filters and paging, kept in its address so that reloading, sharing and Back all work.
import { signal } from "@preact/signals";
import type { HTMLAttributes } from "preact";

import { type Query, queryString } from "../game/urls";

const changes = signal(0);
addEventListener("popstate", () => changes.value++);

/** The address's query. A component that reads it is drawn again when it changes. */
export function query(): Partial<Record<string, string>> {
  changes.valueOf();
  return Object.fromEntries(new URLSearchParams(location.search));
}

const urlWith = (fields: Query) => location.pathname + queryString({ ...query(), ...fields });

/** Changes some fields of the query. Back undoes a `pushState`, which suits a link but not typing. */
export function setQuery(fields: Query, how: "pushState" | "replaceState" = "replaceState"): void {
  history[how](null, "", urlWith(fields));
  changes.value++;
}

/** A link to this page with other fields in its query. It is followed without a reload. */
export function QueryLink({
  to,
  ...link
}: Omit<HTMLAttributes<HTMLAnchorElement>, "role"> & { to: Query }) {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setQuery(to, "pushState");
  }
  return <a {...link} href={urlWith(to)} onClick={follow} />;
}

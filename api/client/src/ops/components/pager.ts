import { html } from "../../ui/dom";
import { choice, chosen } from "../live/query-params";
import type { Paged } from "../protocol";

/** The ways through a long list. The address holds the API's cursor under `name`. */
export function pager(name: string, { next }: Paged): HTMLElement {
  const following = new URLSearchParams(next?.split("?")[1]);
  const cursor = following.get("before") ?? following.get("after");
  const links = html(
    "div",
    { class: "pager" },
    !!chosen(name) && choice({ [name]: null }, "First page", button("first")),
    !!cursor && choice({ [name]: cursor }, "Next page", button("next")),
  );
  links.onclick = ({ target, currentTarget }) => {
    if (target instanceof HTMLAnchorElement && currentTarget instanceof Element)
      currentTarget.closest(".panel")?.scrollIntoView();
  };
  return links;
}

function button(key: string): Record<string, string> {
  return { class: "button small", "data-key": key };
}

import { html } from "../../ui/dom";
import { queryLink, queryParam } from "../live/query-params";

/**
 * Links to the first and next pages of a list. The query parameter `name` holds the API's cursor.
 */
export function pager(name: string, { next }: { readonly next: string | null }): HTMLElement {
  const following = new URLSearchParams(next?.split("?")[1]);
  const cursor = following.get("before") ?? following.get("after");
  const links = html(
    "div",
    { class: "pager" },
    !!queryParam(name) && queryLink({ [name]: null }, "First page", button("first")),
    !!cursor && queryLink({ [name]: cursor }, "Next page", button("next")),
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

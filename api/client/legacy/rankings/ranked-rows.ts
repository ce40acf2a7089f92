import type { Standing } from "../server/protocol";
import { html } from "../ui/dom";
import { loadMoreButton } from "../ui/load-more";

type Draw<Row> = (row: Row, among: readonly Row[], own: boolean) => Node;

/** Lists a ranking a page at a time. The reader's own row is always included. */
export function rankedRows<
  Row extends Standing,
  Page extends { next: string | null; me: Row | null },
>(
  first: Page,
  rowsOf: (page: Page) => readonly Row[],
  draw: Draw<Row>,
  hasPlace: (row: Row) => boolean = () => true,
): HTMLElement[] {
  const { me } = first;
  // Keyed by player, because scores change between requests and a player may be on two pages.
  const seen = new Map<string, Row>();
  const list = html("ol", { class: "ranked" });
  const more = loadMoreButton(first, (page) => {
    for (const row of rowsOf(page)) if (!seen.has(row.player_id)) seen.set(row.player_id, row);
    const rows = [...seen.values(), ...(me && !seen.has(me.player_id) ? [me] : [])].filter(
      hasPlace,
    );
    const items = rows.map((row) =>
      html("li", {}, draw(row, rows, row.player_id === me?.player_id)),
    );
    list.replaceChildren(...items);
  });
  return [list, more];
}

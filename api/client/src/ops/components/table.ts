import { html } from "../../ui/dom";

type Content = Node | string | null | false;

export interface Column<Row> {
  readonly title: string;
  /** A `number` is set to the right. On a phone, `wide` and `controls` take a line of their own. */
  readonly kind?: "number" | "wide" | "controls";
  readonly cell: (row: Row) => Content | Content[];
}

interface Listing<Row> {
  readonly columns: readonly Column<Row>[];
  /** What a row is still known by after a refresh. */
  readonly key: (row: Row) => string | number;
  /** Said instead of a table with no rows. */
  readonly empty: string;
}

/** The first column names each row. On a phone the rows become cards. */
export function table<Row>(rows: readonly Row[], { columns, key, empty }: Listing<Row>) {
  if (rows.length === 0) return html("p", { class: "nothing" }, empty);
  const titles = columns.map(({ title, kind = "" }) =>
    html("th", { scope: "col", class: kind }, html("span", {}, title)),
  );
  const lines = rows.map((row) => {
    const cells = columns.map(({ title, kind = "", cell }) =>
      html("td", { class: kind, "data-title": title }, ...[cell(row)].flat()),
    );
    return html("tr", { "data-key": key(row) }, ...cells);
  });
  return html(
    "table",
    {},
    html("thead", {}, html("tr", {}, ...titles)),
    html("tbody", {}, ...lines),
  );
}

import { html } from "../../ui/dom";

type Content = Node | string | null | false;

export interface Column<Row> {
  readonly title: string;
  /** A `number` is aligned right. On a phone, `wide` and `controls` take a line of their own. */
  readonly kind?: "number" | "wide" | "controls";
  readonly cell: (row: Row) => Content | Content[];
}

interface TableOptions<Row> {
  readonly columns: readonly Column<Row>[];
  /** Identifies a row from one refresh to the next. */
  readonly key: (row: Row) => string | number;
  /** The message shown when there are no rows. */
  readonly empty: string;
}

/** A table whose first column names each row. On a phone the rows become cards. */
export function table<Row>(rows: readonly Row[], { columns, key, empty }: TableOptions<Row>) {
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

import type { ComponentChildren } from "preact";

import { query, QueryLink } from "../../../site/address";

/** A `number` is aligned right. On a phone, `wide` and `controls` take a line of their own. */
export type Column<Row> = readonly [
  title: string,
  cell: (row: Row) => ComponentChildren,
  kind?: "number" | "wide" | "controls",
];

interface TableProps<Row> {
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** The field that tells one row from another. */
  readonly by: keyof Row;
  /** What is shown when there are no rows. */
  readonly empty?: string;
}

/** A table whose first column names each row. On a phone the rows become cards. */
export function Table<Row>({ rows, columns, by, empty }: TableProps<Row>) {
  if (rows.length === 0) return <p class="nothing">{empty}</p>;
  return (
    <div class="table">
      <table>
        <thead>
          <tr>
            {columns.map(([title, , kind]) => (
              <th scope="col" class={kind}>
                <span>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[by]}>
              {columns.map(([title, cell, kind]) => (
                <td class={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** How many rows to skip, for a list that a `Pager` of that name pages. */
export const skipped = (name: string) => Number(query()[name] ?? 0);

/** Links to the first and next pages of a list. The query's field `name` holds the API's cursor. */
export function Pager({ name, next }: { name: string; next: string | null }) {
  const following = new URLSearchParams(next?.split("?")[1]);
  const cursor = following.get("before") ?? following.get("after");
  const link = (to: string | null, label: string) => (
    <QueryLink class="button small" to={{ [name]: to }}>
      {label}
    </QueryLink>
  );
  return (
    <div
      class="pager"
      onClick={({ target, currentTarget }) =>
        target !== currentTarget && currentTarget.closest(".panel")?.scrollIntoView()
      }
    >
      {query()[name] && link(null, "First page")}
      {cursor && link(cursor, "Next page")}
    </div>
  );
}

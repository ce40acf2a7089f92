// The small parts that most screens are made of.
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useEffect, useState } from "preact/hooks";

import { classes } from "./hooks";

export interface Parent {
  readonly children?: ComponentChildren;
}

/** Text for screen readers alone. */
export function Spoken({ children }: Parent) {
  return <span class="spoken">{children}</span>;
}

/** Has screen readers say `text`, and each later one. They ignore a region that comes filled. */
export function Announce({ text }: { text: string }) {
  const [said, say] = useState("");
  useEffect(() => say(text), [text]);
  return (
    <p class="spoken" role="status">
      {said}
    </p>
  );
}

interface PanelProps extends Parent {
  readonly class?: string;
  readonly title: ComponentChildren;
  /** In small type, after the title. */
  readonly note?: ComponentChildren;
}

function Title({ title, note }: PanelProps) {
  return (
    <h2>
      {title}
      {note !== undefined && (
        <>
          {" "}
          <small>{note}</small>
        </>
      )}
    </h2>
  );
}

export function Panel(props: PanelProps) {
  return (
    <section class={classes("panel", props.class)}>
      <Title {...props} />
      {props.children}
    </section>
  );
}

interface FoldProps extends PanelProps {
  /** By default it starts folded on a phone, where it would push the rest out of reach. */
  readonly open?: boolean;
  readonly onToggle?: (open: boolean) => void;
}

/** A panel that folds. It stays as the reader left it, until `open` changes. */
export function Fold(props: FoldProps) {
  const [isWide] = useState(() => matchMedia("(min-width: 1000px)").matches);
  return (
    <details
      class={classes("panel", props.class)}
      open={props.open ?? isWide}
      onToggle={({ currentTarget }) => props.onToggle?.(currentTarget.open)}
    >
      <summary>
        <Title {...props} />
      </summary>
      {props.children}
    </details>
  );
}

/** A bar that fills up. The text beside it says the same, so screen readers skip it. */
export function Meter({ amount, outOf }: { amount: number; outOf: number }) {
  const style = { "--filled": Math.min(1, amount / outOf) };
  return (
    <span class={classes("meter", amount >= outOf && "full")} style={style} aria-hidden="true" />
  );
}

export type Stat = readonly [value: string | number, label: string];

/** A few numbers side by side, each over its label. */
export function Stats({ of }: { of: readonly (Stat | false)[] }) {
  return (
    <ul class="figures">
      {of.map(
        (stat) =>
          stat && (
            <li>
              <b>{stat[0].toLocaleString("fr")}</b> {stat[1]}
            </li>
          ),
      )}
    </ul>
  );
}

type Cell = readonly [main: string, detail: string];

/** One row of a `.history-list`: a link to something played, with its name and how it went. */
export function HistoryRow(props: Parent & { href: string; what: Cell; how: Cell }) {
  const { href, what, how, children } = props;
  return (
    <li>
      <a href={href}>
        <b>{what[0]} </b>
        <b>{how[0]} </b>
        <small>{what[1]} </small>
        <small>{how[1]} </small>
      </a>
      {children}
    </li>
  );
}

interface ScoreTableProps extends Parent {
  readonly label: string;
  readonly titles: readonly ComponentChildren[];
}

/** Each child is a `tr` that begins with a `th`. On a narrow screen, the rest scrolls under those. */
export function ScoreTable({ label, titles, children }: ScoreTableProps) {
  return (
    <div class="score-table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {titles.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** For a button or an area whose click must leave the focus where it is, such as in the word. */
export const keepsFocus = {
  onMouseDown: (event: Event) => event.preventDefault(),
} satisfies HTMLAttributes;

import type { HTMLAttributes } from "preact";

import { centre, type Point } from "../../game/gesture";
import type { Grid, Path } from "../../game/grid";
import type { Verdict } from "../../server/protocol";
import { classes } from "../../ui/hooks";

export type Tone = "traced" | "accepted" | "duplicate" | "refused";

export function toneOf(verdict: Verdict): Exclude<Tone, "traced"> {
  return verdict === "accepted" || verdict === "duplicate" ? verdict : "refused";
}

export interface BoardProps extends HTMLAttributes<HTMLDivElement> {
  readonly grid: Grid;
  readonly path?: Path;
  readonly tone?: Tone;
  /** A hint: a second path, drawn under the first. */
  readonly suggested?: Path;
  /** A small mark on some cells, by cell. */
  readonly labels?: Readonly<Partial<Record<number, string>>>;
  /** Tints each cell by its level, from 0 to 1. */
  readonly heat?: readonly number[];
}

/** Draws a grid as dice, with a path across them. It knows nothing of rounds or of input. */
export function Board(props: BoardProps) {
  const { grid, path = [], tone = "traced", suggested = [], labels, heat, ...element } = props;
  const lines = [...Array<null>(grid.size).keys()];
  function die(row: number, column: number) {
    const cell = row * grid.size + column;
    return (
      <div
        class={classes("die", suggested.includes(cell) && "suggested")}
        role="cell"
        style={{ "--wave": row + column, "--heat": heat?.[cell] }}
        data-step={path.includes(cell) ? path.indexOf(cell) : undefined}
        data-label={labels?.[cell]}
      >
        <span>{grid.letters[cell]}</span>
      </div>
    );
  }
  return (
    <div
      class="board"
      data-tone={tone}
      style={{ "--size": grid.size }}
      translate={false}
      {...element}
    >
      <div class="tray">
        <div class="dice" role="table" aria-label="Grille">
          {lines.map((row) => (
            <div role="row">{lines.map((column) => die(row, column))}</div>
          ))}
        </div>
        <Trail class="trail suggestion" grid={grid} path={suggested} />
        <Trail class="trail" grid={grid} path={path} />
      </div>
    </div>
  );
}

/** A ribbon, a ring on the first cell, and an arrow between consecutive cells. */
function Trail({ class: kind, grid, path }: { class: string; grid: Grid; path: Path }) {
  const points = path.map((cell) => centre(grid, cell));
  const [start, ...rest] = points;
  return (
    <svg class={kind} viewBox={`0 0 ${grid.size} ${grid.size}`} aria-hidden="true">
      {start && (
        <>
          <polyline class="trail-ribbon" points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          <circle class="trail-start" cx={start.x} cy={start.y} r={0.32} />
          {rest.map((to, step) => arrow(points[step] ?? start, to))}
        </>
      )}
    </svg>
  );
}

function arrow(from: Point, to: Point) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  // On a diagonal the arrow sits past the middle, so that two crossing diagonals both show theirs.
  const along = dx && dy ? 0.7 : 0.5;
  const transform = `translate(${from.x + dx * along} ${from.y + dy * along}) rotate(${degrees})`;
  return <path class="trail-arrow" d="M-.03-.06 .035 0-.03.06" transform={transform} />;
}

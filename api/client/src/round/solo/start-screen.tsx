// What leads to a solo round.
import type { ComponentChildren } from "preact";

import { Grid } from "../../game/grid";
import { playPage } from "../../game/modes";
import type { Round } from "../../server/protocol";
import type { Act } from "../../ui/action";
import { ActionButton } from "../../ui/buttons";
import type { Parent } from "../../ui/parts";
import { Board } from "../board/board";

interface StartScreenProps extends Parent {
  readonly art: ComponentChildren;
  readonly eyebrow: string;
  readonly title: string;
  readonly text: string;
}

/** The screen before a solo round: a picture and a heading, then the mode's own parts. */
export function StartScreen({ art, eyebrow, title, text, children }: StartScreenProps) {
  return (
    <div class="start-screen">
      <div class="start-screen-art">{art}</div>
      <header>
        <p class="eyebrow">{eyebrow}</p>
        <h2>{title}</h2>
        <p>{text}</p>
      </header>
      {children}
    </div>
  );
}

/** A board that is only a picture, with one word traced on it. */
export function Emblem({ rows, word }: { rows: string; word: string }) {
  const grid = new Grid(rows);
  return (
    <div class="emblem" aria-hidden="true">
      <Board grid={grid} path={grid.findPath(word)} />
    </div>
  );
}

interface AgainProps {
  readonly round: Round;
  /** Only the mode's own page can start a round. Any other has a link to it. */
  readonly act: Act | undefined;
  readonly primary: boolean;
  readonly label?: string;
}

/** In a round's results: plays the same grid again. */
export function Again({ round, act, primary, label = "Rejouer" }: AgainProps) {
  const button = { class: primary ? "button primary" : "button", children: label };
  return act ? <ActionButton {...button} act={act} /> : <a {...button} href={playPage(round)} />;
}

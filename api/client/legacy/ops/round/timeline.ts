import { Board } from "../../board/board";
import { Grid } from "../../game/grid";
import type { RoundDetails } from "../../server/protocol";
import { html } from "../../ui/dom";
import { panel } from "../../ui/panel";
import { day, duration, timeToMillisecond } from "../format";

const NEXT_STEP = { running: "Round closed", closed: "Round settled", settled: null };

/** Turns "RoundClosed" into "Round closed". */
function inWords(name: string): string {
  return name.replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function timeline({ round, timeline: highlights }: RoundDetails): HTMLElement {
  // A solo round may be ended early, and then its deadline never comes.
  const reached = highlights.filter(
    ({ at, what }) => what !== "Deadline" || at <= (round.closed_at ?? at),
  );
  const steps = reached.map(({ at, what }, index) => {
    const previous = reached[index - 1]?.at;
    const gap = at - (previous ?? at);
    const sameDay = previous !== undefined && day(previous) === day(at);
    return html(
      "li",
      { class: what === "Deadline" && round.state === "running" ? "awaited" : "" },
      html("b", {}, inWords(what)),
      html("time", {}, timeToMillisecond(at), !sameDay && ` · ${day(at)}`),
      html("small", {}, gap ? `+${duration(gap)}` : ""),
    );
  });
  const next = NEXT_STEP[round.state];
  const awaited =
    next && html("li", { class: "awaited" }, html("b", {}, next), html("time", {}, "not yet"));
  return panel("timeline", "Timeline", html("ol", {}, ...steps, awaited));
}

export function grid({ grid }: RoundDetails): HTMLElement | false {
  if (!grid) return false;
  const { element } = new Board(new Grid(grid));
  element.lang = "fr";
  return panel("letters", "Grid", element);
}

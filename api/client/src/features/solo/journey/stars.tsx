// A level's stars, and the scores that win them.
import { count } from "../../../game/french/numbers";
import { nextStarSentence } from "../../../game/french/stars";
import { ALL_STARS, nextTarget, starsFor } from "../../../game/journey";
import type { Play } from "../../../round/play/play";
import type { Level } from "../../../server/protocol";
import { classes } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { Announce, Meter, Panel } from "../../../ui/parts";

/** A row of stars, of which the first `won` are lit. */
export function Stars({ won, outOf = ALL_STARS }: { won: number; outOf?: number }) {
  return (
    <span class="stars" role="img" aria-label={count(won, "étoile")}>
      {Array.from({ length: outOf }, (_, index) => (
        <Icon name="star" class={index < won && "won"} />
      ))}
    </span>
  );
}

/** The three scores to reach, with those that `score` reaches lit. */
export function Targets({ of: { targets }, score }: { of: Level; score: number }) {
  return (
    <ol class="targets" aria-label="Objectifs">
      {targets.map((target, index) => (
        <li key={index} class={classes(score >= target && "reached")}>
          <Stars won={index + 1} outOf={index + 1} />
          <b>{count(target, "point")}</b>
        </li>
      ))}
    </ol>
  );
}

/** During play. Screen readers announce each new star, but not each point. */
export function TargetsPanel({ level, play }: { level: Level; play: Play }) {
  const [score, record] = [play.score.value, level.best ?? 0];
  const [best, won] = [Math.max(score, record), starsFor(score, level.targets)];
  return (
    <Panel class="level-targets" title={`Niveau ${level.level}`}>
      <p>{nextStarSentence(score, record, level.targets)}</p>
      <Meter amount={score} outOf={nextTarget(best, level.targets) ?? best} />
      <Targets of={level} score={best} />
      <Announce text={won > level.stars ? `${count(won, "étoile")} !` : ""} />
    </Panel>
  );
}

import { useLayoutEffect } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { ALL_STARS, lastUnlockedLevel, skipsTo, starsWon } from "../../../game/journey";
import { Avatar } from "../../../round/players/names";
import { allOf, useRead } from "../../../server/cache";
import type { Level } from "../../../server/protocol";
import { useMe } from "../../../site/signed-in";
import { classes } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { Loaded } from "../../../ui/notice";
import { useRootClass } from "../../../ui/outside";
import { Spoken } from "../../../ui/parts";
import { LEVELS_PER_REGION, REGIONS, regionOf } from "./regions";
import { Stars } from "./stars";

export function JourneyPage() {
  return (
    <Loaded read={allOf(useRead("GET /journey", {}), useRead("GET /me/open-rounds", {}))}>
      {([{ levels }, { rounds }]) => (
        <JourneyMap levels={levels} underWay={rounds.find(({ level }) => level)?.level ?? null} />
      )}
    </Loaded>
  );
}

/** Draws every level along one road, with the player's avatar on their current level. */
function JourneyMap({ levels, underWay }: { levels: readonly Level[]; underWay: number | null }) {
  const here = underWay ?? lastUnlockedLevel(levels);
  useRootClass("on-journey");
  useLayoutEffect(() => {
    // The browser must not go back to an older position.
    history.scrollRestoration = "manual";
    document.querySelector(".level[aria-current]")?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div class="journey">
      <div class="journey-bar">
        <StarTally of={levels} />
        <a class="button primary small" href={`/parcours/${here}`}>
          {underWay ? "Reprendre" : "Jouer"} le niveau {here}
        </a>
        <Shortcut levels={levels} />
      </div>
      {REGIONS.map((region) => {
        const own = levels.filter(({ level }) => regionOf(level) === region);
        return (
          <section key={region.name} class="region" style={{ "--land": region.hue }}>
            <header>
              <h2>{region.name}</h2>
              <StarTally of={own} />
            </header>
            <ol>
              {own.map((of) => (
                <Stop key={of.level} of={of} next={levels[of.level]} isHere={of.level === here} />
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}

/** Says why the road is open so far, when a score opened it and not a star. */
function Shortcut({ levels }: { levels: readonly Level[] }) {
  const last = lastUnlockedLevel(levels);
  const from = levels.find(({ level, best }) => skipsTo(levels, level, best ?? 0) === last);
  return (
    from && (
      <p class="aside-note">
        Tes {count(from.best ?? 0, "point")} du niveau {from.level} ouvrent la route jusqu’au niveau{" "}
        {last}.
      </p>
    )
  );
}

function StarTally({ of }: { of: readonly Level[] }) {
  return (
    <p class="star-tally">
      <Icon name="star" />
      <b>{starsWon(of)}</b>
      <Spoken>étoiles</Spoken> sur {ALL_STARS * of.length}
    </p>
  );
}

/** A level's horizontal position on the map. The road winds once through each region. */
function leftPercent(level: number): number {
  return 50 + 30 * Math.sin(((level - 1) / (LEVELS_PER_REGION / 2)) * Math.PI);
}

/** A level, with its scenery and the road to the next. */
function Stop({ of, next, isHere }: { of: Level; next: Level | undefined; isHere: boolean }) {
  const me = useMe();
  const { level, best } = of;
  const left = leftPercent(level);
  const road = Array.from({ length: 9 }, (_, step) => `${leftPercent(level + step / 8)},${step}`);
  const die = (
    <span class="level-die">
      <Spoken>Niveau </Spoken>
      {level}
    </span>
  );
  return (
    <li class={classes(left > 50 && "right-half")} style={{ "--across": `${left}%` }}>
      {next && (
        <svg
          class={classes("road", next.unlocked && "travelled")}
          viewBox="0 0 100 8"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <polyline points={road.join(" ")} />
        </svg>
      )}
      <svg class="scenery" viewBox="0 0 48 48" aria-hidden="true">
        <path d={regionOf(level).scenery} />
      </svg>
      {of.unlocked ? (
        <a class="level" href={`/parcours/${level}`} aria-current={isHere ? "step" : undefined}>
          {die}
          <span class="level-record">
            <Stars won={of.stars} />
            {best !== null && <small>{count(best, "point")}</small>}
          </span>
          {isHere && <Avatar of={me} />}
        </a>
      ) : (
        <span class="level locked">
          {die}
          <Icon name="lock" />
          <Spoken>, verrouillé</Spoken>
        </span>
      )}
    </li>
  );
}

// Shows a player what to learn from their round. It loads after the results, so never delays them.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { quoted } from "../../game/french/verdicts";
import type { Grid } from "../../game/grid";
import { useRead } from "../../server/cache";
import type { Advice, NearMiss } from "../../server/protocol";
import { isCrowded, type SettledRound } from "../../server/rounds";
import { Loaded } from "../../ui/notice";
import { Fold, Meter, Spoken } from "../../ui/parts";
import { Board } from "../board/board";
import { SelectableChip } from "../results/word-review";
import { commonPoints, groupNearMisses, type NearMissGroup, neglectLevels } from "./analysis";

export function Coach({ round, grid }: { round: SettledRound; grid: Grid }) {
  const [open, setOpen] = useState(!isCrowded(round));
  const read = useRead(
    "GET /rounds/{round_id}/coach",
    { round_id: round.round_id },
    { fresh: "told", passive: !open },
  );
  return (
    <Fold class="coach" title="Le coach" open={open} onToggle={setOpen}>
      <div class="coach-body">
        <Loaded read={read} inline waiting={<p>Le coach relit ta grille…</p>}>
          {(advice) => (
            <>
              <NearMisses advice={advice} />
              <PopularWords advice={advice} />
              <HeatMap advice={advice} grid={grid} />
            </>
          )}
        </Loaded>
      </div>
    </Fold>
  );
}

const GROUPS_SHOWN_FIRST = 3;

/** The words that the player nearly found, under the found word that each is close to. */
function NearMisses({ advice: { near_misses, points_left } }: { advice: Advice }) {
  const [shown, setShown] = useState(GROUPS_SHOWN_FIRST);
  const list = useRef<HTMLUListElement>(null);
  // The button that had the focus is gone, so the first of the new rows takes it.
  useLayoutEffect(
    () =>
      list.current
        ?.querySelector<HTMLElement>(`li:nth-child(${GROUPS_SHOWN_FIRST + 1}) input`)
        ?.focus({
          preventScroll: true,
        }),
    [shown],
  );
  const groups = groupNearMisses(near_misses);
  const common = commonPoints(near_misses);
  const easy = common && common < points_left ? `, dont ${common} en mots courants` : "";
  return (
    groups.length > 0 && (
      <section>
        <h3>Tu y étais presque</h3>
        <p>
          <b>{count(points_left, "point")}</b> à deux pas de tes mots{easy}.
        </p>
        <ul ref={list} class="families">
          {groups.slice(0, shown).map(family)}
        </ul>
        {groups.length > shown && (
          <button type="button" class="button small more" onClick={() => setShown(Infinity)}>
            Voir la suite
          </button>
        )}
      </section>
    )
  );
}

/** A word may belong to several lemmas, so its other forms say which one they come from. */
function kindLabel({ kind, lemma }: NearMiss): string {
  return {
    inflection: `formes de ${quoted(lemma ?? "")}`,
    extension: "une lettre de plus",
    anagram: "mêmes cases",
  }[kind];
}

function family({ source, misses }: NearMissGroup) {
  return (
    <li key={source}>
      <p>
        <span class="source">{source}</span>
        <small>{[...new Set(misses.map(kindLabel))].join(", ")}</small>
        <b>+{misses.reduce((sum, { word }) => sum + word.points, 0)}</b>
      </p>
      <div class="chips" role="radiogroup" aria-label={`Près de ${source}`}>
        {misses.map(({ word }) => (
          <SelectableChip
            key={word.key}
            word={word}
            group={source}
            class={word.common ? "" : "uncommon"}
          />
        ))}
      </div>
    </li>
  );
}

const POPULAR_WORDS = 6;
const POPULAR = "Les autres les ont vus";

/** The missed words that the most rivals found, each with how many did. */
function PopularWords({ advice: { popular, rivals } }: { advice: Advice }) {
  return (
    popular.length > 0 && (
      <section>
        <h3>{POPULAR}</h3>
        <div class="popular" role="radiogroup" aria-label={POPULAR}>
          {popular.slice(0, POPULAR_WORDS).map(({ word, finders }) => (
            <>
              <SelectableChip key={word.key} word={word} group={POPULAR} />
              <Meter amount={finders} outOf={rivals} />
              <small>
                {finders.toLocaleString("fr")} sur {rivals.toLocaleString("fr")}
              </small>
            </>
          ))}
        </div>
      </section>
    )
  );
}

/** Colours the cells that the player neglected, and lists the worst under the numbers that they bear. */
function HeatMap({ advice, grid }: { advice: Advice; grid: Grid }) {
  const labels = Object.fromEntries(
    advice.neglected.map((cell, place) => [cell, String(place + 1)]),
  );
  function line(cell: number) {
    const { used = 0, missed = 0 } = advice.cells[cell] ?? {};
    const { row, column } = grid.position(cell);
    return (
      <li>
        <span class="cell-number" aria-hidden="true">
          {labels[cell]}
        </span>
        <b>{grid.letters[cell]}</b>
        <Spoken>{`, ligne ${row + 1}, colonne ${column + 1} :`}</Spoken> {count(used, "mot")} sur{" "}
        {used + missed}
      </li>
    );
  }
  return (
    <section class="heat">
      <h3>Tes angles morts</h3>
      <div aria-hidden="true">
        <Board grid={grid} heat={neglectLevels(advice)} labels={labels} />
      </div>
      <div>
        <p>Plus une case est rouge, plus tu l’as délaissée.</p>
        {advice.neglected.length > 0 && (
          <ul aria-label="Cases délaissées">{advice.neglected.map(line)}</ul>
        )}
      </div>
    </section>
  );
}

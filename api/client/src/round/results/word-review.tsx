// A grid beside its words. The chosen word is traced on it, with its meaning.
import { type Signal, signal, useComputed, useSignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { foundAndMissed, type ListedWord } from "../../game/found-and-missed";
import { count } from "../../game/french/numbers";
import type { Grid } from "../../game/grid";
import type { ResultWord, SolutionWord } from "../../server/protocol";
import { Fold, type Parent } from "../../ui/parts";
import { Board } from "../board/board";
import { Meaning, useWord } from "../meanings/meaning";
import { WordChip } from "../meanings/word-chip";

interface Choice {
  readonly word: ListedWord;
  /** Where its chip is, since the coach repeats some of the lists' words. */
  readonly group: string;
  /** `start`: nobody has chosen yet. `shortcut`: the reader is then taken to its chip. */
  readonly by: "start" | "chip" | "shortcut";
}

const LISTS = "lists";
const Chosen = createContext<Signal<Choice | null>>(signal(null));

/** Goes around a `WordReview`, and the `ShortcutChip`s that lead to it. */
export function WordChoice({ children }: Parent) {
  return <Chosen.Provider value={useSignal<Choice | null>(null)}>{children}</Chosen.Provider>;
}

/** Its children go between the player's words and those that they missed. */
interface WordReviewProps extends Parent {
  readonly grid: Grid;
  readonly solution: readonly SolutionWord[];
  /** Null when the grid is shown without any player's words. */
  readonly words: readonly ResultWord[] | null;
  /** Whether that player is the reader. */
  readonly own?: boolean;
  /** Whether many get these lists at once. No meaning is then fetched before a tap. */
  readonly inCrowd?: boolean;
}

export function WordReview({ grid, solution, words, own, inCrowd, children }: WordReviewProps) {
  const { found, missedCommon, missedRare } = useMemo(
    () => foundAndMissed(grid, solution, words ?? []),
    [solution, words],
  );
  const chosen = useContext(Chosen);
  const first = missedCommon[0] ?? found[0] ?? missedRare[0];
  if (first && !chosen.peek()) chosen.value = { word: first, group: LISTS, by: "start" };
  const missed = words ? " manqués" : "";
  return (
    <div class="word-review">
      <Viewer grid={grid} found={found} inCrowd={!!inCrowd} />
      <div class="word-lists">
        {words && <WordList class="found" title={own ? "Tes mots" : "Ses mots"} words={found} />}
        {children}
        {missedCommon.length > 0 && (
          <WordList class="common" title={`Mots courants${missed}`} words={missedCommon} />
        )}
        {missedRare.length > 0 && (
          <WordList class="rare" title={`Mots rares${missed}`} words={missedRare} folded />
        )}
      </div>
    </div>
  );
}

function WordList(props: {
  class: string;
  title: string;
  words: readonly ListedWord[];
  folded?: boolean;
}) {
  const { title, words } = props;
  const [open, setOpen] = useState(!props.folded);
  const chosen = useContext(Chosen);
  useLayoutEffect(
    () =>
      chosen.subscribe((choice) => {
        if (choice?.by === "shortcut" && words.some(({ key }) => key === choice.word.key))
          setOpen(true);
      }),
    [words],
  );
  return (
    <Fold class={props.class} title={title} note={words.length} open={open} onToggle={setOpen}>
      {words.length === 0 ? (
        <p>Aucun cette fois.</p>
      ) : (
        <div class="chips" role="radiogroup" aria-label={title}>
          {words.map((word) => (
            <SelectableChip key={word.key} word={word} group={LISTS} />
          ))}
        </div>
      )}
    </Fold>
  );
}

/** A chip that shows its word on the grid. It is a radio button, so the arrow keys work. */
export function SelectableChip({
  word,
  group,
  class: kind,
}: {
  word: ListedWord;
  group: string;
  class?: string;
}) {
  const chosen = useContext(Chosen);
  const choice = useComputed(
    () => chosen.value?.word.key === word.key && chosen.value.group === group && chosen.value,
  ).value;
  const radio = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (choice && choice.by === "shortcut") radio.current?.focus();
  }, [choice]);
  // Unlike `change`, a click also comes for the word that is chosen already. Arrow keys send it too.
  const choose = () => (chosen.value = { word, group, by: "chip" });
  return (
    <label class={kind}>
      <input
        ref={radio}
        type="radio"
        name="word"
        class="spoken"
        checked={!!choice}
        onClick={choose}
      />
      <WordChip word={word} whole />
    </label>
  );
}

/** A word at the top of the results. Pressing it goes to the word lists, and traces it there. */
export function ShortcutChip({ word }: { word: SolutionWord }) {
  const chosen = useContext(Chosen);
  const choose = () => (chosen.value = { word, group: LISTS, by: "shortcut" });
  return (
    <button type="button" class="shortcut-chip" onClick={choose}>
      <WordChip word={word} />
    </button>
  );
}

/** Shows the chosen word: its path on the grid, its points, and its meaning. */
function Viewer({
  grid,
  found,
  inCrowd,
}: {
  grid: Grid;
  found: readonly ListedWord[];
  inCrowd: boolean;
}) {
  const { word, by } = useContext(Chosen).value ?? {};
  const explained = (word && !(inCrowd && by === "start") && word.display) || null;
  const lemmas = [...new Set(useWord(explained).data?.readings.map(({ lemma }) => lemma))];
  const box = useRef<HTMLDivElement>(null);
  // The box may have room for one homograph only.
  const goTo = (place: number) =>
    box.current?.scrollTo(0, box.current.querySelectorAll("section")[place]?.offsetTop ?? 0);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [explained]);
  const [spelling = word?.key, ...others] = word?.spellings ?? [];
  return (
    <div class="viewer">
      <Board
        grid={grid}
        path={word?.path ?? []}
        tone={found.some(({ key }) => key === word?.key) ? "accepted" : "traced"}
      />
      <div class="caption">
        {word && (
          <>
            <p class="caption-word" translate={false}>
              {spelling} <small>{others.join(", ")}</small>
            </p>
            <p>
              {count(word.key.length, "lettre")} ·{" "}
              {word.cancelled ? "barré, car trouvé par plusieurs" : count(word.points, "point")}
            </p>
          </>
        )}
        {lemmas.length > 1 && (
          <p class="chips homographs">
            {lemmas.map((lemma, place) => (
              <button type="button" class="chip" onClick={() => goTo(place)}>
                {lemma}
              </button>
            ))}
          </p>
        )}
      </div>
      <div ref={box} class="viewer-meaning" role="region" aria-label="Sens du mot" tabIndex={0}>
        {explained ? (
          <Meaning of={explained} />
        ) : (
          <p class="aside-note">Touche un mot pour lire sa définition.</p>
        )}
      </div>
    </div>
  );
}

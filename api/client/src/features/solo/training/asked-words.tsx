// The words that a grid was built around.
import { useLayoutEffect, useRef } from "preact/hooks";

import { fold } from "../../../game/fold";
import { count } from "../../../game/french/numbers";
import { mainSense, useWord } from "../../../round/meanings/meaning";
import { WordButton } from "../../../round/meanings/word-chip";
import type { Round } from "../../../server/protocol";
import { classes } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { Panel, type Parent, Spoken } from "../../../ui/parts";

/** The words of the player's list that the grid had no room for. */
export function leftOver({ listed, asked_words }: Round): string[] {
  return listed.filter((spelling) => !asked_words.includes(fold(spelling)));
}

/** Its children go above the words. */
interface AskedWordsProps extends Parent {
  readonly round: Round;
  readonly found: readonly string[];
  /** The key that the clue and the hints are about. */
  readonly riddle: string | null;
  readonly onChoose: (key: string) => void;
}

/**
 * Ticks the words off as they are found. Until then, a word of the study list is a riddle: its
 * first letter, its length and its meaning.
 */
export function AskedWords({ round, found, riddle, onChoose, children }: AskedWordsProps) {
  const asked = round.asked_words;
  const done = asked.filter((key) => found.includes(key)).length;
  const told = mainSense(useWord(riddle).data);
  const chosen = useRef<HTMLLIElement>(null);
  // A clue or a hint may take the room of the row that it is in.
  useLayoutEffect(() => chosen.current?.scrollIntoView({ block: "nearest" }));

  function clue() {
    if (done === asked.length)
      return "Bravo, ils sont tous à toi ! Continue, la grille en cache bien d’autres.";
    const rest = leftOver(round).length;
    if (!riddle)
      return rest > 0 && `Il reste ${count(rest, "mot")} de ta liste pour la grille suivante.`;
    const about = [count(riddle.length, "lettre"), told?.reading.form].filter(Boolean);
    return [<b>{about.join(", ")}. </b>, told?.sense];
  }
  const title = done < asked.length ? `À trouver ${done}/${asked.length}` : "Tous trouvés !";
  return (
    <Panel class="asked" title={title}>
      {children}
      <ul class="chips">
        {asked.map((key) => (
          <li key={key} ref={key === riddle ? chosen : null}>
            {round.revision && !found.includes(key) ? (
              <button
                type="button"
                class="chip riddle"
                translate={false}
                aria-label={`${key.charAt(0)}, ${count(key.length, "lettre")}`}
                aria-pressed={key === riddle}
                onClick={() => onChoose(key)}
              >
                {key.charAt(0) + "·".repeat(key.length - 1)}
              </button>
            ) : (
              <AskedWord round={round} word={key} found={found.includes(key)} />
            )}
          </li>
        ))}
      </ul>
      <p class="clue" role="status">
        {clue()}
      </p>
    </Panel>
  );
}

/** A word in full. Where a round holds its key alone, its accents come a moment later. */
export function AskedWord({ round, word, found }: { round: Round; word: string; found: boolean }) {
  const given = round.listed.find((spelling) => fold(spelling) === word);
  const known = useWord(given ? null : word).data?.spellings[0];
  const display = given ?? known ?? word.toLowerCase();
  return (
    <WordButton word={{ key: word, display }}>
      <span class={classes("chip", found && "ticked")}>
        {found && <Icon name="check" />}
        {found && <Spoken>trouvé : </Spoken>}
        <span translate={false}>{display}</span>
      </span>
    </WordButton>
  );
}

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { resultsPage } from "../../game/urls";
import { StoredList } from "../../server/stored-list";
import { StoredText } from "../../server/stored-text";
import { useLive } from "../../site/live";
import { Slot, useRootClass } from "../../ui/outside";

interface Props {
  /** The arena or a room's code, so that each has its own last round. */
  readonly place: string;
  /** The round that is being played, if any. */
  readonly playing: string | null;
  /** Between rounds: the round whose results are on screen, or `all` if each has its button. */
  readonly shown?: string | null;
}

/**
 * Keeps the player's last results one tap away, where rounds follow one another whether or not the
 * player was there to see the last one end. Draw it for as long as the page lasts.
 */
export function LastResultsLink({ place, playing, shown = null }: Props) {
  const { outbox } = useLive();
  // The last two rounds in which the player entered a word. The later may be the one on screen.
  const played = useMemo(() => {
    const rounds = new StoredList<string>(
      new StoredText("sessionStorage", `chasse.played.${place}`),
      2,
    );
    outbox.listen({
      onAdded: ({ round_id }) => rounds.write([...new Set([...rounds.read(), round_id])]),
    });
    return rounds;
  }, []);
  // The same for rounds that were only shown, for a player who has entered no word yet.
  const [seen, setSeen] = useState<string[]>([]);
  useLayoutEffect(() => {
    if (playing) setSeen([...seen.slice(-1), playing]);
  }, [playing]);

  const last = playing
    ? [...seen, ...played.read()].findLast((id) => id !== playing)
    : played.read().at(-1);
  const linked = shown !== "all" && last !== shown && last;
  useRootClass(!!linked && "with-last-results");
  // In another tab, so that the player stays in the game.
  return (
    <Slot id="aside">
      {linked && (
        <a href={resultsPage(linked)} target="_blank">
          Derniers résultats
        </a>
      )}
    </Slot>
  );
}

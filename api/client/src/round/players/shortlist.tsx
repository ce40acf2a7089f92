// Keeps a list of hundreds of players as short as one of a few.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { fold } from "../../game/fold";
import { count } from "../../game/french/numbers";
import type { Player } from "../../server/protocol";
import { usePrinting } from "../../ui/printing";

/** The seats of a usual room. A list is shown whole up to this length. */
const A_ROOMFUL = 60;
const FIRST_ROWS = 20;

export const isCrowd = ({ length }: readonly unknown[]) => length > A_ROOMFUL;

interface Shortlist<P> {
  readonly shown: readonly P[];
  /** The field that goes above the list, and the button that goes under it. */
  readonly search: ComponentChildren;
  readonly more: ComponentChildren;
}

/** Of a crowd, the first players and the reader, or those who are searched for. All are printed. */
export function useShortlist<P extends Player>(all: readonly P[], ownId?: string): Shortlist<P> {
  const [typed, setTyped] = useState("");
  const [rows, setRows] = useState(FIRST_ROWS);
  const isPrinting = usePrinting();
  if (!isCrowd(all) || isPrinting) return { shown: all, search: null, more: null };
  const sought = fold(typed);
  const found = sought ? all.filter(({ nickname }) => fold(nickname).includes(sought)) : all;
  const shown = found.filter(({ player_id }, index) => index < rows || player_id === ownId);
  const left = found.length - shown.length;
  const search = (
    <div class="player-search">
      <input
        type="search"
        class="field"
        aria-label="Chercher un joueur"
        placeholder="Chercher un joueur"
        autocomplete="off"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        // In a dialog, Enter would close it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <p role="status">{sought && (found[0] ? count(found.length, "joueur") : "Personne")}</p>
    </div>
  );
  const more = left > 0 && (
    <button type="button" class="button more" onClick={() => setRows(rows + 2 * A_ROOMFUL)}>
      Voir la suite ({count(left, "joueur")})
    </button>
  );
  return { shown, search, more };
}

// The last round's best words. The board traces each in turn.
import { useState } from "preact/hooks";

import { signed } from "../../game/french/numbers";
import { Name } from "../../round/players/names";
import type { Highlight } from "../../server/protocol";
import { useEvery } from "../../ui/hooks";
import { Panel } from "../../ui/parts";

const SHOWN_MS = 5000;

const FEATS: Record<Highlight["kind"], string> = {
  longest: "Le plus long",
  lead: "Prend la tête",
  unique: "Trouvaille unique",
  chain: "Belle série",
};

/** They follow one another, until the watcher picks one. */
export function useShownHighlight(highlights: readonly Highlight[]) {
  const [turn, setTurn] = useState(0);
  const [picked, pick] = useState<number | null>(null);
  useEvery(picked === null ? SHOWN_MS : null, () => setTurn(turn + 1));
  return [highlights[(picked ?? turn) % highlights.length], pick] as const;
}

interface HighlightsProps {
  readonly of: readonly Highlight[];
  readonly shown: Highlight | undefined;
  readonly show: (place: number) => void;
}

export function Highlights({ of, shown, show }: HighlightsProps) {
  if (of.length === 0) return null;
  return (
    <Panel class="watch-highlights" title="Temps forts">
      {of.map((feat, place) => (
        <button type="button" aria-pressed={feat === shown} onClick={() => show(place)}>
          <b translate={false}>{feat.step.display}</b> <Name of={feat.step} />{" "}
          <small>
            {FEATS[feat.kind]} · {signed(feat.step.points)}
          </small>
        </button>
      ))}
    </Panel>
  );
}

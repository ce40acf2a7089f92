// The words played so far, the latest first: everyone's last few, or one player's, chain by chain.
import { useMemo } from "preact/hooks";

import { count, signed } from "../../game/french/numbers";
import { Avatar, nameAsText } from "../../round/players/names";
import type { Chain, Step } from "../../server/protocol";
import { Panel, Spoken } from "../../ui/parts";
import { countPlayed, type Frame } from "./frames";
import { useAt, useViewing } from "./viewing";
import { OUTCOMES, toneOfStep, Word } from "./words";

const MAX_RECENT = 14;
/** More than a timed round holds. Hours of training could make a list that is slow to draw. */
const MAX_CHAINED = 200;

export function Feed() {
  const { frames, closeUp } = useViewing();
  const played = useAt((time) => countPlayed(frames, time));
  const latest = frames.slice(Math.max(0, played - (closeUp ? MAX_CHAINED : MAX_RECENT)), played);
  return (
    <Panel
      class={closeUp ? "recent-words chained" : "recent-words"}
      title={closeUp ? "Par séries" : "Derniers mots"}
    >
      <ol tabIndex={closeUp && 0}>
        {played === 0 && <li>Aucun encore</li>}
        {byChain(latest, closeUp?.chains ?? [])
          .reverse()
          .map((steps) => (
            <Row key={steps[0].index} steps={steps} isNamed={!closeUp} />
          ))}
      </ol>
    </Panel>
  );
}

/** A word that is in no chain makes a group of its own. */
function byChain(frames: readonly Frame[], chains: readonly Chain[]): Frame["steps"][] {
  const chainOf = new Map(chains.flatMap((chain) => chain.steps.map((index) => [index, chain])));
  const groups = new Map<Chain | Step, Frame["steps"]>();
  for (const [step] of frames.map(({ steps }) => steps)) {
    const group = chainOf.get(step.index) ?? step;
    const earlier = groups.get(group);
    groups.set(group, earlier ? [...earlier, step] : [step]);
  }
  return [...groups.values()];
}

function Row({ steps, isNamed }: { steps: Frame["steps"]; isNamed: boolean }) {
  const [first] = steps;
  const points = steps.reduce((sum, step) => sum + step.points, 0);
  // The row moves down at each word, and need not be drawn again for that.
  return useMemo(
    () => (
      <li class={steps.length > 1 ? "chain" : undefined} data-tone={toneOfStep(first)}>
        {isNamed && <Avatar of={first} />}
        {isNamed && <Spoken>{nameAsText(first)}</Spoken>}
        {steps.length > 1 && <Spoken>Série de {count(steps.length, "mot")}</Spoken>}
        <span class="word">
          {steps.map((step) => (
            <Word key={step.index} step={step} struck={!!step.display && step.points <= 0} />
          ))}
        </span>
        {points !== 0 && <b>{signed(points)}</b>}
        <Spoken>{OUTCOMES[first.verdict]}</Spoken>
      </li>
    ),
    [first, steps.length, isNamed],
  );
}

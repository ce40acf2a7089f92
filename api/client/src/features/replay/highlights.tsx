// A round's highlights, which the viewer can jump to.
import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { clockTime } from "../../game/french/numbers";
import { quoted } from "../../game/french/verdicts";
import { nameAsText } from "../../round/players/names";
import { Icon, type IconName } from "../../ui/icons";
import { Panel } from "../../ui/parts";
import { countPlayed } from "./frames";
import type { HighlightFrame, HighlightKind } from "./recording";
import { useAt, useViewing } from "./viewing";

export const HIGHLIGHT_KINDS: Record<HighlightKind, { icon: IconName; title: string }> = {
  longest: { icon: "star", title: "Mot le plus long" },
  lead: { icon: "crown", title: "Prend la tête" },
  unique: { icon: "gem", title: "Trouvaille unique" },
  chain: { icon: "bolt", title: "Belle série" },
  settlement: { icon: "cross", title: "Le décompte" },
};

export function describe({ kinds: [kind], steps: [step] }: HighlightFrame): string {
  if (kind !== "settlement") return `${quoted(step.display ?? "")} · ${nameAsText(step)}`;
  return step.verdict === "cancelled" ? "Les mots partagés sont rayés" : "Des points sont retirés";
}

export function Mark({ of, ...element }: HTMLAttributes<HTMLSpanElement> & { of: HighlightFrame }) {
  return (
    <span class="mark" data-kind={of.kinds[0]} {...element}>
      <Icon name={HIGHLIGHT_KINDS[of.kinds[0]].icon} />
    </span>
  );
}

/** The latest one reached is marked, and kept in view without scrolling the page. */
export function Highlights() {
  const { highlights, sequence, jump } = useViewing();
  const current = useAt((time) => countPlayed(highlights, time) - 1);
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list || list.matches(":hover")) return;
    const { offsetLeft = 0, offsetTop = 0 } =
      list.querySelector<HTMLElement>("[aria-current]") ?? {};
    list.scrollTo(offsetLeft - list.clientWidth / 5, offsetTop - list.clientHeight / 3);
  }, [current]);
  if (highlights.length === 0) return null;
  return (
    <Panel class="highlights" title="Temps forts">
      <ol ref={ref}>
        {highlights.map((moment, place) => (
          <li key={moment.steps[0].index}>
            <button
              type="button"
              aria-current={place === current ? "step" : undefined}
              onClick={() => jump(moment)}
            >
              <Mark of={moment} />
              <b>{HIGHLIGHT_KINDS[moment.kinds[0]].title}</b>
              <small>{clockTime(Math.min(moment.time, sequence.duration))}</small>
              <span class="highlight-text">{describe(moment)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

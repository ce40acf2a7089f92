// Finds and names the frames that a replay highlights.
import { quoted } from "../french/verdicts";
import { nameAsText } from "../players/avatar-and-name";
import type { Highlight } from "../server/protocol";
import type { Icon } from "../ui/icons";
import { type Frame, isDeduction } from "./frames";
import type { ReplayData } from "./replay-data";

export const HIGHLIGHT_KINDS: Record<
  Highlight["kind"] | "settlement",
  { shape: Icon; title: string }
> = {
  longest: { shape: "star", title: "Mot le plus long" },
  lead: { shape: "crown", title: "Prend la tête" },
  unique: { shape: "gem", title: "Trouvaille unique" },
  settlement: { shape: "cross", title: "Le décompte" },
};

/** A frame that is highlighted for one reason or several, the most important first. */
export interface HighlightFrame extends Frame {
  readonly kinds: readonly [Kind, ...Kind[]];
}

type Kind = keyof typeof HIGHLIGHT_KINDS;

export function highlightFrames({ sequence, overview }: ReplayData): HighlightFrame[] {
  const firstDeduction = sequence.frames.find(({ steps }) => isDeduction(steps[0]));
  return sequence.frames.flatMap((frame) => {
    const marks = overview.highlights.filter(({ step }) => step.index === frame.steps[0].index);
    const [kind, ...others] = (Object.keys(HIGHLIGHT_KINDS) as Kind[]).filter((kind) =>
      kind === "settlement" ? frame === firstDeduction : marks.some((mark) => mark.kind === kind),
    );
    return kind ? [{ ...frame, kinds: [kind, ...others] as const }] : [];
  });
}

export function describeHighlight({ kinds, steps: [step] }: HighlightFrame): string {
  const { display, verdict } = step;
  if (kinds[0] !== "settlement") return `${quoted(display ?? "")} · ${nameAsText(step)}`;
  return verdict === "cancelled" ? "Les mots partagés sont rayés" : "Des points sont retirés";
}

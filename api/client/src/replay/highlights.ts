import { quoted } from "../french/verdicts";
import type { Highlight } from "../server/replays";
import type { Icon } from "../ui/icons";
import { type Beat, isStrike } from "./frames";
import type { Footage } from "./replay-data";

export const KINDS: Record<Highlight["kind"] | "count", { shape: Icon; title: string }> = {
  longest: { shape: "star", title: "Mot le plus long" },
  lead: { shape: "crown", title: "Prend la tête" },
  unique: { shape: "gem", title: "Trouvaille unique" },
  count: { shape: "cross", title: "Le décompte" },
};

/** A beat worth a second look, for one reason or several, the greatest first. */
export interface Moment extends Beat {
  readonly kinds: readonly [Kind, ...Kind[]];
}

type Kind = keyof typeof KINDS;

export function momentsOf({ reel, overview }: Footage): Moment[] {
  const firstStrike = reel.beats.find(({ steps }) => isStrike(steps[0]));
  return reel.beats.flatMap((beat) => {
    const marks = overview.highlights.filter(({ step }) => step.index === beat.steps[0].index);
    const [kind, ...others] = (Object.keys(KINDS) as Kind[]).filter((kind) =>
      kind === "count" ? beat === firstStrike : marks.some((mark) => mark.kind === kind),
    );
    return kind ? [{ ...beat, kinds: [kind, ...others] as const }] : [];
  });
}

export function gist({ kinds, steps: [{ nickname, display, verdict }] }: Moment): string {
  if (kinds[0] !== "count") return `${quoted(display ?? "")} · ${nickname}`;
  return verdict === "cancelled" ? "Les mots partagés sont rayés" : "Des points sont retirés";
}

// What the page has read of a round's replay, and all that follows from it whatever the time.
import { useMemo } from "preact/hooks";

import { sortedBy } from "../../game/sorted";
import { countPeople, haresAround, needsHares } from "../../round/hares/rivals";
import { type Read, useRead } from "../../server/cache";
import type {
  CloseUp,
  Ghosts,
  Hare,
  Highlight,
  Overview,
  Player,
  Step,
} from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { aboutRound } from "../../site/facts";
import { useLast } from "../../ui/hooks";
import { type Frame, FrameSequence, framesOf, isDeduction } from "./frames";
import { Timeline } from "./timeline";

/** Ten pages of the API. For a longer round, only the steps of a few players are read. */
const MAX_STEPS = 5000;

export type HighlightKind = Highlight["kind"] | "settlement";
const BY_IMPORTANCE: readonly HighlightKind[] = [
  "longest",
  "lead",
  "chain",
  "unique",
  "settlement",
];

/** A frame that is highlighted for one reason or several, the most important first. */
export interface HighlightFrame extends Frame {
  readonly kinds: readonly [HighlightKind, ...HighlightKind[]];
}

interface Parts {
  readonly overview: Omit<Overview, "round" | "players">;
  readonly steps: readonly Step[];
  /** Whether `steps` are everyone's. */
  readonly complete: boolean;
  /** The other attempts at the round's challenge, if it has one. */
  readonly otherAttempts: Ghosts | undefined;
  /** Of the player followed, or of the only one. The replay does not wait for it. */
  readonly closeUp: CloseUp | undefined;
}

export type Recording = ReturnType<typeof assemble>;

/**
 * Reads a replay, with the steps of the `wanted` player. The last whole recording stays until the
 * next is, and before the first there is an empty one that is `loading`.
 */
export function useRecording(round: SettledRound, wanted: string | null) {
  const about = aboutRound(round.round_id);
  // The overview names the player that a link follows, however far down they are.
  const linked = useMemo(() => wanted ?? "", []);
  const summary = useRead("GET /rounds/{round_id}/overview", { ...about, player: linked });
  const overview = summary.data;
  const featured = overview?.featured.map(({ player_id }) => player_id) ?? [];
  const complete = (overview?.steps ?? 0) <= MAX_STEPS || featured.length >= round.contestants;
  const useSteps = (player: string | null) =>
    useRead("GET /rounds/{round_id}/replay", player === null ? null : { ...about, player }, {
      allPages: true,
    });
  const usual = useSteps(overview ? (complete ? "" : featured.join()) : null);
  const outsider = complete || featured.includes(wanted ?? "") ? null : wanted;
  const extra = useSteps(outsider);
  const ghosts = useRead("GET /rounds/{round_id}/ghosts", round.challenge ? about : null);
  const player_id = wanted ?? (round.contestants === 1 && featured[0]);
  const closeUp = useRead(
    "GET /rounds/{round_id}/players/{player_id}",
    player_id ? { ...about, player_id } : null,
  ).data;

  const latest = useMemo(() => {
    if (!overview || !usual.data || (outsider && !extra.data)) return undefined;
    if (round.challenge && !ghosts.data) return undefined;
    const steps = [...usual.pages, ...extra.pages].flatMap((page) => page.steps);
    return assemble(round, wanted, {
      overview,
      steps,
      complete,
      otherAttempts: ghosts.data,
      closeUp,
    });
  }, [round, wanted, overview, usual.pages, extra.pages, ghosts.data, closeUp]);
  const recording = useLast(latest) ?? assemble(round, null, NOTHING_YET);
  const reads: Read<unknown>[] = [summary, usual, extra, ghosts];
  return { recording, failed: latest ? undefined : reads.find(({ error }) => error) };
}

const NOTHING_YET: Parts = {
  overview: { closed_at: 0, steps: 0, featured: [], highlights: [] },
  steps: [],
  complete: true,
  otherAttempts: undefined,
  closeUp: undefined,
};

function assemble(round: SettledRound, wanted: string | null, parts: Parts) {
  const { starts_at, ends_at, results } = round;
  const { closed_at, featured, highlights } = parts.overview;
  const all = [...parts.steps, ...highlights.map(({ step }) => step)];
  const byIndex = ({ index }: Step) => index;
  const duration = Math.min(closed_at, ends_at ?? Infinity) - starts_at;
  const steps = sortedBy(distinct(all, byIndex), byIndex);
  const sequence = new FrameSequence(steps, starts_at, duration);

  const silent = new Set(results.filter(({ played }) => !played).map((row) => row.player_id));
  const named = [...results, ...featured, ...all.filter(({ verdict }) => verdict !== "late")];
  const players = distinct<Player>(named, ({ player_id }) => player_id).filter(
    ({ player_id }) => !silent.has(player_id),
  );
  const followed = players.find(({ player_id }) => player_id === wanted)?.player_id ?? null;
  const frames = followed ? framesOf(sequence.frames, followed) : sequence.frames;
  const closeUp = followed || !wanted ? parts.closeUp : undefined;
  return {
    ...parts,
    closeUp,
    loading: parts === NOTHING_YET,
    round,
    /** Those who played, the best first. */
    players,
    followed,
    sequence,
    timeline: new Timeline(sequence, ends_at === null),
    /** The frames that are shown: the followed player's, or everyone's. */
    frames,
    highlights: highlightFrames(frames, closeUp?.highlights ?? highlights),
    hares: haresToShow(round, followed),
  };
}

function distinct<T>(items: readonly T[], identity: (item: T) => unknown): T[] {
  return [...new Map(items.map((item) => [identity(item), item])).values()];
}

function highlightFrames(frames: readonly Frame[], marks: readonly Highlight[]): HighlightFrame[] {
  const firstDeduction = frames.find(({ steps }) => isDeduction(steps[0]));
  return frames.flatMap((frame) => {
    const own = marks.filter(({ step }) => step.index === frame.steps[0].index);
    const [kind, ...others] = BY_IMPORTANCE.filter((each) =>
      each === "settlement" ? frame === firstDeduction : own.some((mark) => mark.kind === each),
    );
    return kind ? [{ ...frame, kinds: [kind, ...others] as const }] : [];
  });
}

/** In a round of few people, those around the player followed. */
function haresToShow(round: SettledRound, followed: string | null): Hare[] {
  const { hares, results, contestants, me } = round;
  const played = results.filter((result) => result.played);
  if (!needsHares(countPeople({ players: contestants, top: played }))) return [];
  const player = played.find(({ player_id }) => player_id === (followed ?? me?.player_id));
  return haresAround(hares, (player ?? played[0])?.score ?? 0);
}

// What the parts of a replay share: the recording, the playhead, and whom the viewer follows.
import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";

import { replayPage } from "../../game/urls";
import { queryParam } from "../../site/facts";
import type { Playhead } from "./playhead";
import type { HighlightFrame, Recording } from "./recording";

export interface Viewing extends Recording {
  readonly playhead: Playhead;
  /** The player to follow, whose steps may still be on their way. */
  readonly wanted: string | null;
  readonly follow: (playerId: string | null) => void;
  readonly jump: (highlight: HighlightFrame) => void;
}

export const ViewingContext = createContext<Viewing | null>(null);

export function useViewing(): Viewing {
  const viewing = useContext(ViewingContext);
  if (!viewing) throw new Error("No replay is shown");
  return viewing;
}

/**
 * A value that depends on the playhead and the viewing alone. The time changes at every frame of the
 * browser, and the component is drawn again only when this value does.
 */
export function useAt<T>(derive: (time: number) => T): T {
  const viewing = useViewing();
  return useMemo(() => computed(() => derive(viewing.playhead.time.value)), [viewing]).value;
}

/** The moment that the address holds, as `?joueur=ID&t=SECONDS`. With no time, the replay plays. */
export function bookmarkInUrl() {
  const seconds = parseFloat(queryParam("t") ?? "");
  return {
    playerId: /^[\w-]{1,32}$/.exec(queryParam("joueur") ?? "")?.[0] ?? null,
    time: Number.isNaN(seconds) ? null : Math.round(seconds * 1000),
  };
}

/** At the end, the link is to the whole round and not to its last frame. */
export function bookmarkUrl({ round, followed, playhead }: Viewing, key = queryParam("cle")) {
  const time = playhead.ended.value ? 0 : Math.floor(playhead.time.value);
  return replayPage(round.round_id, key, { joueur: followed, t: time / 1000 || null });
}

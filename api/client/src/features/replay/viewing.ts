// What the parts of a replay share: the recording, the playhead, and whom the viewer follows.
import { computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";

import { replayPage } from "../../game/urls";
import { queryParam } from "../../site/facts";
import { prefersReducedMotion } from "../../ui/motion";
import { playback, type Playhead } from "./playhead";
import type { HighlightFrame, Recording } from "./recording";

/** All that a board and the controls need, in a replay as in a face à face. */
export interface Playback extends Pick<Recording, "round" | "sequence" | "timeline" | "frames"> {
  readonly playhead: Playhead;
  /** Whom the page's address names. */
  readonly cast: { readonly joueur: string | null; readonly contre?: string };
}

export interface Viewing extends Recording, Playback {
  /** The player to follow, whose steps may still be on their way. */
  readonly wanted: string | null;
  readonly follow: (playerId: string | null) => void;
  readonly jump: (highlight: HighlightFrame) => void;
}

export const PlaybackContext = createContext<Playback | null>(null);
export const ViewingContext = createContext<Viewing | null>(null);

export const usePlayback = () => provided(useContext(PlaybackContext));
export const useViewing = () => provided(useContext(ViewingContext));

function provided<T>(value: T | null): T {
  if (!value) throw new Error("No replay is shown");
  return value;
}

/**
 * A value that depends on the playhead and the viewing alone. The time changes at every frame of the
 * browser, and the component is drawn again only when this value does.
 */
export function useAt<T>(derive: (time: number) => T): T {
  const shown = usePlayback();
  return useMemo(() => computed(() => derive(shown.playhead.time.value)), [shown]).value;
}

/** The moment that the address holds, as `?joueur=ID&contre=ID&t=SECONDS`. */
export function bookmarkInUrl() {
  const seconds = parseFloat(queryParam("t") ?? "");
  return {
    playerId: /^[\w-]{1,32}$/.exec(queryParam("joueur") ?? "")?.[0] ?? null,
    rival: /^[\p{L}\d-]{1,32}$/u.exec(queryParam("contre") ?? "")?.[0] ?? null,
    time: Number.isNaN(seconds) ? null : Math.round(seconds * 1000),
  };
}

/** It starts at the address's moment, or else plays from the start. */
export function usePlaybackState() {
  return useMemo(() => {
    const { time } = bookmarkInUrl();
    return playback(time ?? 0, time === null && !prefersReducedMotion());
  }, []);
}

/** At the end, the link is to the whole round and not to its last frame. */
export function bookmarkUrl({ round, cast, playhead }: Playback, key = queryParam("cle")) {
  const time = playhead.ended.value ? 0 : Math.floor(playhead.time.value);
  return replayPage(round.round_id, key, { ...cast, t: time / 1000 || null });
}

// A watcher's one read, which a shared cache can answer for any number of them.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { store, useRead } from "../../server/cache";
import { useReloadAfterUpgrade } from "../../site/page";

const POLL_MS = 1000;
const TIMEOUT_MS = 5000;
const READINGS_KEPT = 20;

export function useLiveArena() {
  const read = useRead(
    "GET /arena/live",
    {},
    { fresh: "told", every: (latest) => latest?.next_read_in ?? POLL_MS, timeoutMs: TIMEOUT_MS },
  );
  const arena = read.data;
  useLayoutEffect(() => arena && store("GET /site", {}, arena.site), [arena?.site]);
  useReloadAfterUpgrade(() => !read.error && !arena?.round);
  return { read, clock: useServerClock(arena?.server_time) };
}

/** A cache makes a reading late and never early, so the furthest ahead of the last few is right. */
function useServerClock(reading: number | undefined) {
  const offsets = useRef<number[]>([]);
  return useMemo(() => {
    if (reading) offsets.current = [...offsets.current, reading - Date.now()].slice(-READINGS_KEPT);
    return { now: () => Date.now() + Math.max(...offsets.current) };
  }, [reading]);
}

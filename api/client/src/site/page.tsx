// What every player's page has: the operator's notice, the offline page, and what the server told it.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import { useRead } from "../server/cache";
import { StoredText } from "../server/stored-text";
import { useEvery } from "../ui/hooks";
import { PageNote } from "../ui/notice";
import { draw } from "../ui/outside";
import { meta } from "./facts";

export function showPage(page: ComponentChildren = null): void {
  draw(
    <>
      <OperatorNotice />
      {page}
    </>,
  );
  // Plain HTTP has no service workers, and a browser that blocks site data refuses them.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register(`/service-worker.js?build=${meta("build")}`).catch(() => null);
}

const POLL_MS = 10_000;

/** Whether the site's status comes with other news, as over an open socket, and is not polled. */
export const siteStatusIsTold = signal(false);

/** The operator's notice that the player closed. */
const dismissed = new StoredText("sessionStorage", "chasse.notice");

/** The stylesheet hides it during a round. */
export function OperatorNotice() {
  const { data } = useRead(
    "GET /site",
    {},
    { fresh: "told", every: POLL_MS, passive: siteStatusIsTold.value },
  );
  const { text, posted_at } = data?.notice ?? {};
  // The same text, posted again, is another notice.
  const id = `${posted_at || ""}${text ?? ""}`;
  if (!text || id === dismissed.read()) return null;
  return (
    <PageNote key={id} class="operator-notice" onClose={() => dismissed.write(id)}>
      {text}
    </PageNote>
  );
}

/** Each page checks at its own pace, up to this, so that a whole arena does not reload at once. */
const SLOWEST_CHECK_MS = 8000;
/** While old and new processes both answer, a page may be served by one and connect to the other. */
const MIN_PAGE_AGE_MS = 30_000;
const IN_USE =
  "dialog[open], [aria-disabled], textarea:focus, input[type=text]:focus, input:not([type]):focus";

/** Once the server runs another build, reloads the page as soon as the player would lose nothing. */
export function useReloadAfterUpgrade(isBetweenRounds: () => boolean): void {
  const { data } = useRead("GET /site", {}, { passive: true });
  const pace = useMemo(() => 1000 + Math.random() * (SLOWEST_CHECK_MS - 1000), []);
  useEvery(data && data.build !== meta("build") ? pace : null, () => {
    const isInUse =
      // eslint-disable-next-line compat/compat -- Where it is missing, nothing is in full screen.
      !navigator.onLine || !!document.fullscreenElement || document.querySelector(IN_USE);
    if (performance.now() >= MIN_PAGE_AGE_MS && isBetweenRounds() && !isInUse) location.reload();
  });
}

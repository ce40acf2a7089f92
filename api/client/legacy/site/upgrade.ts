import { onSiteStatus, pageBuild } from "./status";

/** Each page checks at its own pace, up to this, so that a whole arena does not reload at once. */
const SLOWEST_CHECK_MS = 8000;
/** While old and new processes both answer, a page may be served by one and connect to the other. */
const MIN_PAGE_AGE_MS = 30_000;

/** Once the server runs another build, reloads the page as soon as the player would lose nothing. */
export function reloadAfterUpgrade(isBetweenRounds: () => boolean): void {
  let check: ReturnType<typeof setInterval> | undefined;
  function reloadIfHarmless(): void {
    if (performance.now() < MIN_PAGE_AGE_MS || !isBetweenRounds() || isInUse()) return;
    clearInterval(check);
    location.reload();
  }
  onSiteStatus(({ build }) => {
    clearInterval(check);
    const pace = 1000 + Math.random() * (SLOWEST_CHECK_MS - 1000);
    if (build !== pageBuild()) check = setInterval(reloadIfHarmless, pace);
  });
}

function isInUse(): boolean {
  const inUse =
    "dialog[open], [aria-disabled], textarea:focus, input[type=text]:focus, input:not([type]):focus";
  return !navigator.onLine || !!document.fullscreenElement || !!document.querySelector(inUse);
}

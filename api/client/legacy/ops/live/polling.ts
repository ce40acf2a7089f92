import { isTransient, type Refusal, type Reply } from "../../server/reply";
import { elementById, html } from "../../ui/dom";
import { morph } from "./morph";
import { showFreshness } from "./stale-warning";

const POLL_MS = 2000;

const page = new EventTarget();

/** Asks the server again now. */
export function refresh(): void {
  page.dispatchEvent(new Event("refresh"));
}

/** Draws the last answer again, after a change of local state such as the charts' cursor. */
export function redraw(): void {
  page.dispatchEvent(new Event("redraw"));
}

/**
 * Calls `load` every 2 s, or less often if it is costly, while the tab is visible, and keeps
 * `#screen` showing what `draw` returns.
 */
export function pollAndDraw<T>(
  load: () => Promise<Reply<T>>,
  draw: (data: T) => (Node | false)[],
  everyMs = POLL_MS,
): void {
  let drawing: (() => (Node | false)[]) | null = null;
  let answeredAt: number | null = null;
  let latestRequest = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    const nodes = drawing?.().filter((node) => node !== false);
    if (nodes) morph(elementById("screen"), nodes);
  }

  async function poll(): Promise<void> {
    clearTimeout(timer);
    const request = ++latestRequest;
    const reply = await load();
    if (request !== latestRequest) return;
    timer = setTimeout(pollIfVisible, everyMs);
    const outage = !reply.ok && isOutage(reply.error) ? reply.error : null;
    if (!outage) {
      answeredAt = Date.now();
      drawing = () => (reply.ok ? draw(reply) : [refusal(reply.error)]);
      show();
    }
    showFreshness(answeredAt, outage);
  }

  function pollIfVisible(): void {
    if (!document.hidden) void poll();
  }

  page.addEventListener("refresh", () => void poll());
  page.addEventListener("redraw", show);
  addEventListener("popstate", () => void poll());
  document.addEventListener("visibilitychange", () => {
    showFreshness(answeredAt, null);
    pollIfVisible();
  });
  void poll();
}

/** During an outage the last data stays up, marked as stale. Any other refusal replaces it. */
function isOutage(error: Refusal): boolean {
  return isTransient(error) || error.code === "internal" || error.code === "bad_token";
}

function refusal({ message }: Refusal): HTMLElement {
  return html("p", { class: "nothing panel" }, message);
}

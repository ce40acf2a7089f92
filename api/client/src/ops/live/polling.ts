import { isPassing, type Refusal, type Reply } from "../../server/reply";
import { html, slot } from "../../ui/dom";
import { morph } from "./morph";
import { showFreshness } from "./stale-warning";

const POLL_MS = 2000;

const page = new EventTarget();

/** Asks the server again now. */
export function refresh(): void {
  page.dispatchEvent(new Event("refresh"));
}

/** Draws the last answer again, after a change that is the page's own. */
export function redraw(): void {
  page.dispatchEvent(new Event("redraw"));
}

/** Keeps `#screen` showing what `draw` makes of the latest answer. */
export function live<T>(load: () => Promise<Reply<T>>, draw: (data: T) => (Node | false)[]): void {
  let drawing: (() => (Node | false)[]) | null = null;
  let answeredAt: number | null = null;
  let asked = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    const nodes = drawing?.().filter((node) => node !== false);
    if (nodes) morph(slot("screen"), nodes);
  }

  async function poll(): Promise<void> {
    clearTimeout(timer);
    const turn = ++asked;
    const reply = await load();
    if (turn !== asked) return;
    timer = setTimeout(pollIfSeen, POLL_MS);
    const outage = !reply.ok && isOutage(reply.error) ? reply.error : null;
    if (!outage) {
      answeredAt = Date.now();
      drawing = () => (reply.ok ? draw(reply) : [refusal(reply.error)]);
      show();
    }
    showFreshness(answeredAt, outage);
  }

  function pollIfSeen(): void {
    if (!document.hidden) void poll();
  }

  page.addEventListener("refresh", () => void poll());
  page.addEventListener("redraw", show);
  addEventListener("popstate", () => void poll());
  document.addEventListener("visibilitychange", () => {
    showFreshness(answeredAt, null);
    pollIfSeen();
  });
  void poll();
}

/** Through an outage the last data stays up, marked as stale. Any other refusal is the answer. */
function isOutage(error: Refusal): boolean {
  return isPassing(error) || error.code === "internal" || error.code === "bad_token";
}

function refusal({ message }: Refusal): HTMLElement {
  return html("p", { class: "nothing panel" }, message);
}

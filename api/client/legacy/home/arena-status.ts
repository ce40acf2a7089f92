import { hareFace } from "../hares/face";
import { Clock } from "../server/clock";
import { readArena } from "../server/progress";
import type { Arena } from "../server/protocol";
import { html } from "../ui/dom";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { whenIsTheRound, whoIsThere } from "./arena-sentences";

const POLL_MS = 5000;
const TICK_MS = 250;
/** An older reading, as after a lost request or in a tab that was hidden, may no longer be true. */
const FRESH_MS = 3 * POLL_MS;
const FACES = ["Pompon", "Fanfan", "Biscotte"];

/** Shows who is in the arena and when its round starts, or nothing if that is not known. */
export function showArenaStatus(slot: HTMLElement): void {
  const [who, when] = [html("b"), html("span", { role: "timer" })];
  const faces = html("span", { class: "hare-trio" }, ...FACES.map(hareFace));
  const status = html("p", { hidden: "" }, faces, who, " ", when);
  let latest: { arena: Arena; clock: Clock } | null = null;

  function draw(): void {
    if (!latest) return;
    const { arena, clock } = latest;
    status.hidden = clock.now() - arena.server_time > FRESH_MS;
    status.classList.toggle("live", arena.online > 0);
    who.textContent = whoIsThere(arena);
    when.textContent = whenIsTheRound(arena, clock.now());
  }

  slot.append(status);
  setInterval(draw, TICK_MS);
  repeatWhileVisible(POLL_MS, async () => {
    const arena = await readArena();
    if (arena.ok) latest = { arena, clock: new Clock(arena.server_time) };
    draw();
  });
}

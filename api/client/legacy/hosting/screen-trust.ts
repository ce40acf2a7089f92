import { toggle } from "../room/option-fields";
import type { RoomSession } from "../room/room-session";
import type { BigScreen } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";

const EFFECT = "Il mène le décompte, et les joueurs attendent son podium.";
const ADVICE = "Chaque écran affiche son numéro, en haut. Ne confirme que le tien.";

/** Lets the host say which of the big screens that other browsers have opened is theirs. */
export function screenTrustPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const list = html("div", { class: "room-options" });
  const advice = html("p", { class: "remark" }, ADVICE);
  const element = panel("screen-trust", "Grand écran", advice, list);
  const switches = new Map<string, ReturnType<typeof toggle>>();

  function newSwitch({ player_id, number }: BigScreen) {
    const { input, element } = toggle(`L’écran ${number} est le mien`, EFFECT);
    async function save(): Promise<void> {
      const choice = { code: session.code, player_id, trusted: input.checked };
      const reply = await session.connection.request("room.trust_screen", choice);
      if (!reply.ok) input.checked = !choice.trusted;
    }
    input.addEventListener("change", () => void save());
    list.append(element);
    return { input, element };
  }

  session.subscribe(({ other_screens }) => {
    for (const [id, { element }] of switches)
      element.hidden = !other_screens.some(({ player_id }) => player_id === id);
    for (const screen of other_screens) {
      const kept = switches.get(screen.player_id) ?? newSwitch(screen);
      kept.input.checked = screen.trusted;
      switches.set(screen.player_id, kept);
    }
    element.hidden = other_screens.length === 0;
  }, signal);
  return element;
}

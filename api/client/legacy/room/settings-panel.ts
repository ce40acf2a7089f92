import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { foldingPanel, panel } from "../ui/panel";
import { countingRule, OptionFields, optionsSummary, toggle } from "./option-fields";
import type { RoomSession } from "./room-session";

/** Shows the next round's options to a member who is not the host. */
export function rulesPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const [brief, rule] = [html("p", { class: "brief" }), html("p", { class: "remark" })];
  session.subscribe((room) => {
    brief.textContent = optionsSummary(room);
    rule.textContent = countingRule(room);
  }, signal);
  return panel("room-settings", "Au programme", brief, rule);
}

/** Lets the host change the options and lock the room. Each change is saved at once. */
export function settingsPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const fields = new OptionFields();
  const lock = toggle("Verrouiller le salon", "Plus personne ne peut entrer, même avec le code.");
  const brief = html("span", { class: "brief" });
  const problem = html("p", { class: "problem", role: "alert" });
  const element = foldingPanel("room-settings", "Réglages", "", fields.element, problem);
  let latest: Room | null = null;
  let unanswered = 0;

  function draw(): void {
    // While a change is being saved, an older update must not flip the switch back.
    if (!latest || unanswered > 0) return;
    brief.textContent = optionsSummary(latest);
    fields.write(latest);
    lock.input.checked = latest.locked;
  }

  async function save(): Promise<void> {
    unanswered++;
    const choices = fields.read();
    // Any name that is sent counts as a new one.
    const name = choices.name === (latest?.name ?? "") ? null : (choices.name ?? null);
    const settings = { code: session.code, ...choices, name, locked: lock.input.checked };
    const reply = await session.connection.request("room.configure", settings);
    unanswered--;
    if (reply.ok) latest = reply.room;
    problem.textContent = reply.ok ? "" : reply.error.message;
    draw();
  }

  session.subscribe((room) => {
    latest = room;
    draw();
  }, signal);
  fields.element.append(lock.element);
  element.querySelector("summary")?.append(brief);
  element.addEventListener("change", () => void save());
  return element;
}

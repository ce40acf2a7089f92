import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { foldingPanel, panel } from "../ui/panel";
import { countingRule, OptionFields, optionsInBrief, toggle } from "./option-fields";
import type { Visit } from "./room-session";

/** How the next round will be played, as a guest reads it. */
export function rulesPanel(visit: Visit, until: AbortSignal): HTMLElement {
  const [brief, rule] = [html("p", { class: "brief" }), html("p", { class: "remark" })];
  visit.follow((room) => {
    brief.textContent = optionsInBrief(room);
    rule.textContent = countingRule(room);
  }, until);
  return panel("room-settings", "Au programme", brief, rule);
}

/** The same for the host, who can change it and lock the door. Each change holds at once. */
export function settingsPanel(visit: Visit, until: AbortSignal): HTMLElement {
  const fields = new OptionFields();
  const lock = toggle("Verrouiller le salon", "Plus personne ne peut entrer, même avec le code.");
  const brief = html("span", { class: "brief" });
  const problem = html("p", { class: "problem", role: "alert" });
  const element = foldingPanel("room-settings", "Réglages", "", fields.element, problem);
  let latest: Room | null = null;
  let unanswered = 0;

  function draw(): void {
    // News from before a change must not flip the switch back under the host's finger.
    if (!latest || unanswered > 0) return;
    brief.textContent = optionsInBrief(latest);
    fields.write(latest);
    lock.input.checked = latest.locked;
  }

  async function save(): Promise<void> {
    unanswered++;
    const wish = { code: visit.code, ...fields.read(), locked: lock.input.checked };
    const reply = await visit.link.ask("room.configure", wish);
    unanswered--;
    if (reply.ok) latest = reply.room;
    problem.textContent = reply.ok ? "" : reply.error.message;
    draw();
  }

  visit.follow((room) => {
    latest = room;
    draw();
  }, until);
  fields.element.append(lock.element);
  element.querySelector("summary")?.append(brief);
  element.addEventListener("change", () => void save());
  return element;
}

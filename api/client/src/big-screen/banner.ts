import { optionsInBrief } from "../room/option-fields";
import type { Visit } from "../room/room-session";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { shortcut } from "./shortcut-button";

function switchFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** The top line of every view: the round and its rules, and how a latecomer gets in. */
export function banner(visit: Visit): HTMLElement {
  const forGood = new AbortController().signal;
  const [round, rules] = [html("b", {}, "Chasse aux mots"), html("span")];
  const door = html("p", { class: "banner-door" });
  visit.follow((room) => {
    if (room.round_ids.length) round.textContent = `Manche ${room.round_ids.length}`;
    rules.textContent = optionsInBrief(room);
    if (room.locked) door.replaceChildren(icon("lock"), "Salon verrouillé");
    else door.replaceChildren(`${location.host}/salon`, html("b", {}, room.code));
  }, forGood);
  return html(
    "div",
    { class: "banner" },
    html("p", {}, round, rules),
    door,
    document.fullscreenEnabled && shortcut("f", "Plein écran", switchFullScreen, forGood),
  );
}

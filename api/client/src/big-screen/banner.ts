import { optionsSummary } from "../room/option-fields";
import type { RoomSession } from "../room/room-session";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { siteAddress } from "../ui/urls";
import { shortcutButton } from "./shortcut-button";

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** The bar above every screen: the round's number, its rules, and how to join the room. */
export function banner(session: RoomSession): HTMLElement {
  const neverAborted = new AbortController().signal;
  const [round, rules] = [html("b", {}, "Chasse aux mots"), html("span")];
  const joinInfo = html("p", { class: "banner-join" });
  session.subscribe((room) => {
    if (room.round_ids.length) round.textContent = `Manche ${room.round_ids.length}`;
    rules.textContent = optionsSummary(room);
    if (room.locked) joinInfo.replaceChildren(icon("lock"), "Salon verrouillé");
    else joinInfo.replaceChildren(`${siteAddress().host}/salon`, html("b", {}, room.code));
  }, neverAborted);
  return html(
    "div",
    { class: "banner" },
    html("p", {}, round, rules),
    joinInfo,
    document.fullscreenEnabled &&
      shortcutButton("f", "Plein écran", toggleFullScreen, neverAborted),
  );
}

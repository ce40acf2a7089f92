import { matchStatus, roundLabel } from "../match/wording";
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

/** The bar above every screen: the round's number, the room's name and rules, and how to join the room. */
export function banner(session: RoomSession): HTMLElement {
  const neverAborted = new AbortController().signal;
  const [round, name, rules] = [html("b", {}, "Chasse aux mots"), html("bdi"), html("span")];
  const joinInfo = html("p", { class: "banner-join" });
  const number = html("p", { class: "screen-number", hidden: "" });
  session.subscribe((room) => {
    const own = room.other_screens.find(({ player_id }) => player_id === session.me.player_id);
    number.hidden = !own || own.trusted;
    number.textContent = own ? `Écran ${own.number}, à confirmer par l’hôte` : "";
    const beforeFirstRound = matchStatus(room) || "Chasse aux mots";
    round.textContent = room.match_rounds ? roundLabel(room.match_rounds, room) : beforeFirstRound;
    name.textContent = room.name;
    rules.textContent = optionsSummary(room);
    if (room.locked) joinInfo.replaceChildren(icon("lock"), "Salon verrouillé");
    else joinInfo.replaceChildren(`${siteAddress().host}/salon`, html("b", {}, room.code));
  }, neverAborted);
  return html(
    "div",
    { class: "banner" },
    html("p", {}, round, name, rules),
    number,
    joinInfo,
    document.fullscreenEnabled &&
      shortcutButton("f", "Plein écran", toggleFullScreen, neverAborted),
  );
}

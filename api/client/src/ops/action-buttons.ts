// A button for each thing that a host can do. Those that hurt a player ask first.
import type { Player } from "../server/protocol";
import { whileBusy } from "../ui/busy";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { change, type Method } from "./api";
import { playerCard } from "./components/labels";
import { toast } from "./components/toast";
import { refresh } from "./live/polling";

interface Warning {
  readonly title: string;
  readonly player: Player;
  readonly consequence: string;
}

export function retry(roundId: string): HTMLElement {
  const button = remedy("Retry", "POST", `/rounds/${roundId}/retry`);
  button.classList.add("primary");
  return button;
}

export function verify(roundId: string): HTMLElement {
  return remedy("Verify", "POST", `/rounds/${roundId}/verify`);
}

export function pauseOrResume(paused: boolean): HTMLElement {
  return remedy(paused ? "Resume" : "Pause", paused ? "DELETE" : "PUT", "/arena/pause");
}

export function disqualifyOrUndo(roundId: string, player: Player, out: boolean): HTMLElement {
  const path = `/rounds/${roundId}/disqualified/${player.player_id}`;
  if (out) return remedy("Undo", "DELETE", path);
  const consequence =
    "The round is counted again without them, and the rankings follow. You can undo this on the round’s page.";
  return remedy("Disqualify", "PUT", path, {
    title: "Disqualify this player?",
    player,
    consequence,
  });
}

export function banOrUnban(player: Player, banned: boolean): HTMLElement {
  const path = `/players/${player.player_id}/ban`;
  if (banned) return remedy("Unban", "DELETE", path);
  const consequence =
    "They are cut off within seconds and can’t play until you lift the ban. Their past scores stay.";
  return remedy("Ban", "PUT", path, { title: "Ban this player?", player, consequence });
}

export function resetNickname(player: Player): HTMLElement {
  const path = `/players/${player.player_id}/reset-nickname`;
  const consequence =
    "A harmless one takes its place everywhere, in past rounds too. The old one is not kept.";
  return remedy("Reset nickname", "POST", path, {
    title: "Reset this nickname?",
    player,
    consequence,
  });
}

function remedy(label: string, method: Method, path: string, warning?: Warning): HTMLElement {
  async function act() {
    const reply = await change(method, path);
    // A dialog shows its own refusal.
    if (reply.ok || !warning) toast(reply);
    refresh();
    return reply;
  }

  function ask({ title, player, consequence }: Warning): void {
    const body = [playerCard(player), html("p", {}, consequence)];
    // The focus starts on the way out, and not on the player's link.
    confirm({ title, body, verb: label, cancel: "Cancel", grave: true, act })
      .querySelector("button")
      ?.focus();
  }

  // Keyed by path, so that a refresh never hands one remedy's focus to another.
  const button = html("button", { class: "button small", "data-key": path }, label);
  button.onclick = ({ currentTarget }) => {
    if (warning) ask(warning);
    else void whileBusy(currentTarget as HTMLElement, act);
  };
  return button;
}

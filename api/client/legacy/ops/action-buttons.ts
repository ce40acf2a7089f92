// A button for each action of an operator. Those that penalise a player ask for confirmation.
import type { Player } from "../server/protocol";
import { whileBusy } from "../ui/busy-button";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { type Method, opsSend } from "./api";
import { playerCard, roundLink } from "./components/labels";
import { toast } from "./components/toast";
import { refresh } from "./live/polling";

interface Warning {
  readonly title: string;
  readonly player: Player;
  readonly roundId?: string;
  readonly consequence: string;
}

export function retryButton(roundId: string): HTMLElement {
  const button = actionButton("Retry", "POST", `/rounds/${roundId}/retry`);
  button.classList.add("primary");
  return button;
}

export function verifyButton(roundId: string): HTMLElement {
  return actionButton("Verify", "POST", `/rounds/${roundId}/verify`);
}

export function pauseOrResumeButton(paused: boolean): HTMLElement {
  return actionButton(paused ? "Resume" : "Pause", paused ? "DELETE" : "PUT", "/arena/pause");
}

export function clearNoticeButton(): HTMLElement {
  return actionButton("Clear", "DELETE", "/notice");
}

export function disqualifyOrUndoButton(
  roundId: string,
  player: Player,
  disqualified: boolean,
): HTMLElement {
  const path = `/rounds/${roundId}/disqualified/${player.player_id}`;
  if (disqualified) return actionButton("Undo", "DELETE", path);
  const consequence =
    "The round is counted again without them, and the rankings follow. You can undo this.";
  return actionButton("Disqualify", "PUT", path, {
    title: "Disqualify this player?",
    player,
    roundId,
    consequence,
  });
}

function actionButton(label: string, method: Method, path: string, warning?: Warning): HTMLElement {
  async function act() {
    const reply = await opsSend(method, path);
    // A dialog shows its own refusal.
    if (reply.ok || !warning) toast(reply);
    refresh();
    return reply;
  }

  function ask({ title, player, roundId, consequence }: Warning): void {
    const body = [
      playerCard(player),
      ...(roundId ? [html("p", {}, "In round ", roundLink(roundId))] : []),
      html("p", {}, consequence),
    ];
    // The focus starts on Cancel, and not on the player's link.
    confirm({ title, body, confirmLabel: label, cancelLabel: "Cancel", destructive: true, act })
      .querySelector("button")
      ?.focus();
  }

  // Keyed by path, so that a refresh never moves the focus to the button of another action.
  const button = html("button", { class: "button small", "data-key": path }, label);
  button.onclick = ({ currentTarget }) => {
    if (warning) ask(warning);
    else void whileBusy(currentTarget as HTMLElement, act);
  };
  return button;
}

// Opens a profile on this device, from a transfer code or a recovery code.
import { reloadAsAnother } from "../players/switch-player";
import { previewCode, readHistory, redeemCode } from "../server/account";
import { readOwnChallenges } from "../server/challenges";
import type { Guest } from "../server/guest";
import type { Player } from "../server/protocol";
import type { Reply } from "../server/reply";
import { readOwnRooms } from "../server/rooms";
import { readOpenRounds } from "../server/rounds";
import { confirm, inform } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { confirmNewCode } from "./recovery-code";

/** Asks for a code if the URL ends with `#code`, or with `#code=…` as a scanned QR code does. */
export function askCodeIfLinked(current: Guest): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code === null) return;
  history.replaceState(null, "", location.pathname);
  askCode(current, code);
}

export function askCode(current: Guest, scanned = ""): void {
  const field = html("input", {
    value: scanned,
    required: "",
    maxlength: 64,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  async function act(): Promise<Reply<unknown>> {
    const found = await previewCode(field.value);
    if (!found.ok) return found;
    if (found.player_id === current.player_id) {
      inform("C’est déjà toi", html("p", {}, "Ce code est celui du profil ouvert ici."));
    } else if (await hasSomethingToLose()) confirmSwitch(current, found, field.value);
    else return redeem(current, field.value);
    return found;
  }
  const advice = scanned
    ? "Continue seulement si ce code vient de ton propre profil."
    : "Sur ton autre appareil, ou dans ton navigateur, ouvre Profil puis « Ajouter un appareil ». Un code de récupération marche aussi.";
  const body = [html("p", {}, advice), field];
  confirm({ title: "Saisis ton code", body, confirmLabel: "Continuer", act });
}

/** Asks the server afresh, since another tab may have played. A failure counts as a yes. */
async function hasSomethingToLose(): Promise<boolean> {
  const answers = await Promise.all([
    readHistory().then((reply) => !reply.ok || reply.rounds.length > 0),
    readOpenRounds().then((reply) => !reply.ok || reply.rounds.length > 0),
    // A teacher may own rooms and homework without ever having played.
    readOwnRooms().then((reply) => !reply.ok || reply.rooms.length > 0),
    readOwnChallenges().then((reply) => !reply.ok || reply.challenges.length > 0),
  ]);
  return answers.includes(true);
}

function confirmSwitch(current: Guest, found: Player, code: string): void {
  const [old, next] = [`« ${current.nickname} »`, `« ${found.nickname} »`];
  const loss = `Tu as déjà joué ici sous le nom ${old}. Les deux profils ne fusionnent pas : sans son propre code, celui-ci sera perdu. Pour le garder sur cet appareil, passe d’abord par « Changer de joueur ».`;
  const keep = button(
    { class: "button" },
    () => confirmNewCode(current),
    "Lui créer un code d’abord",
  );
  confirm({
    title: `Passer au profil ${next} ?`,
    body: [html("p", {}, loss), keep],
    confirmLabel: "Changer",
    destructive: true,
    act: () => redeem(current, code),
  });
}

async function redeem(current: Guest, code: string): Promise<Reply<unknown>> {
  const reply = await redeemCode(current, code);
  if (reply.ok) reloadAsAnother();
  return reply;
}

import { makeRecoveryCode, readHistory, redeemRecoveryCode } from "../server/account";
import { type Guest, switchTo } from "../server/guest";
import type { Reply } from "../server/reply";
import { readOpenRounds } from "../server/rounds";
import { confirm, inform } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { panel } from "../ui/panel";
import { shareButton } from "../ui/share-button";

export function recoveryPanel(guest: Guest): HTMLElement {
  const why =
    "Ton profil ne vit que dans ce navigateur. Un code de récupération le ramène sur un autre appareil, avec ta série et ton parcours.";
  return panel(
    "recovery",
    "Changer d’appareil",
    html("p", { class: "remark" }, why),
    html(
      "div",
      { class: "actions" },
      button({ class: "button" }, () => confirmNewCode(guest), "Créer un code"),
      button({ class: "button" }, () => askCode(guest), "J’ai un code"),
    ),
  );
}

function confirmNewCode(guest: Guest): void {
  async function act(): Promise<Reply<unknown>> {
    const reply = await makeRecoveryCode(guest);
    if (reply.ok) showCode(reply.code);
    return reply;
  }
  const body = [html("p", {}, "Si tu en avais déjà un, il ne marchera plus.")];
  confirm({ title: "Créer un code de récupération ?", body, confirmLabel: "Créer", act });
}

function showCode(code: string): void {
  inform(
    "Ton code de récupération",
    html("p", { class: "recovery-code" }, code),
    html(
      "p",
      {},
      "Note-le : il ne sera plus affiché. Il ouvre ton profil, alors ne le donne à personne.",
    ),
    shareButton("Copier le code", code, "button primary"),
  );
}

function askCode(current: Guest): void {
  const field = html("input", {
    required: "",
    maxlength: 64,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  async function act(): Promise<Reply<unknown>> {
    const found = await redeemRecoveryCode(current, field.value);
    if (!found.ok) return found;
    if (found.player_id === current.player_id) {
      inform("C’est déjà toi", html("p", {}, "Ce code est celui du profil ouvert ici."));
    } else if (await hasPlayed()) confirmSwitch(current, found);
    else return reloadAs(found);
    return found;
  }
  confirm({ title: "Saisis ton code", body: [field], confirmLabel: "Continuer", act });
}

/** Asks the server afresh, since another tab may have played. A failure counts as having played. */
async function hasPlayed(): Promise<boolean> {
  const lists = await Promise.all([readHistory(), readOpenRounds()]);
  return lists.some((list) => !list.ok || list.rounds.length > 0);
}

function confirmSwitch(current: Guest, found: Guest): void {
  const [old, next] = [`« ${current.nickname} »`, `« ${found.nickname} »`];
  const loss = `Tu as déjà joué ici sous le nom ${old}. Les deux profils ne fusionnent pas : sans son propre code, celui-ci sera perdu.`;
  const keep = button(
    { class: "button" },
    () => confirmNewCode(current),
    "Lui créer un code d’abord",
  );
  const act = () => reloadAs(found);
  const body = [html("p", {}, loss), keep];
  confirm({
    title: `Passer au profil ${next} ?`,
    body,
    confirmLabel: "Changer",
    destructive: true,
    act,
  });
}

async function reloadAs(guest: Guest): Promise<Reply<unknown>> {
  const reply = await switchTo(guest);
  if (reply.ok) location.reload();
  return reply;
}

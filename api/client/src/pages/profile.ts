import { monthAndYear } from "../french/dates";
import { nicknameButton } from "../players/nickname-editor";
import { welcome } from "../players/signed-in-page";
import { dataActions, dataPanel } from "../profile/export-and-erase";
import { historyPanel } from "../profile/history";
import { recoveryPanel } from "../profile/recovery-code";
import { record } from "../profile/statistics";
import { readHistory, readProfile } from "../server/account";
import { savedToken } from "../server/guest";
import { html, slot } from "../ui/dom";
import { banned, halt } from "../ui/notice";

function sayFarewell(): void {
  const home = html("a", { class: "button primary", href: "/" }, "Retour à l’accueil");
  const text = "Si tu rejoues, ce sera sous un nouveau pseudo.";
  slot("screen").replaceChildren(halt("FIN", "Ton profil est effacé", text, home));
}

const refusal = await welcome(async (guest) => {
  const [profile, history] = await Promise.all([readProfile(), readHistory()]);
  if (!profile.ok) return profile.error;
  if (!history.ok) return history.error;
  const since = html("p", {}, `À la chasse depuis ${monthAndYear(profile.created_at)}`);
  slot("screen").replaceChildren(
    html(
      "div",
      { class: "sheet profile" },
      html("header", {}, nicknameButton(guest), since),
      html("div", { class: "feats" }, ...record(profile)),
      html("div", { class: "settings" }, recoveryPanel(guest), dataPanel(guest, sayFarewell)),
      history.rounds.length > 0 && historyPanel(history),
    ),
  );
});

const token = savedToken();
if (refusal?.code === "banned" && token) {
  slot("screen").replaceChildren(banned(dataActions({ token }, sayFarewell)));
}

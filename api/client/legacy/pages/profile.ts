// The page `/profil`: the player's statistics, history, devices, recovery code and data.
import { monthAndYear } from "../french/dates";
import { nicknameButton } from "../players/nickname-editor";
import { openSignedInPage } from "../players/signed-in-page";
import { switchPlayerButton } from "../players/switch-player";
import { changeDevicePanel } from "../profile/change-device";
import { devicesPanel } from "../profile/devices";
import { askCodeIfLinked } from "../profile/enter-code";
import { dataActions, dataPanel } from "../profile/export-and-erase";
import { feedbackPanel } from "../profile/feedback-settings";
import { historyPanel } from "../profile/history";
import { sharedDevicePanel } from "../profile/shared-device";
import { studyListPanel } from "../profile/study-list";
import { statisticsPanels } from "../profile/statistics";
import { readDevices, readHistory, readProfile } from "../server/account";
import { otherPlayers } from "../server/device-players";
import { savedToken } from "../server/guest";
import { elementById, html } from "../ui/dom";
import { actionNotice, bannedNotice } from "../ui/notice";

function showFarewell(title: string): void {
  const home = html("a", { class: "button primary", href: "/" }, "Retour à l’accueil");
  const text = "Si tu rejoues, ce sera sous un nouveau pseudo.";
  elementById("screen").replaceChildren(actionNotice("FIN", title, text, home));
}

const showErasedNotice = () => showFarewell("Ton profil est effacé");

const refusal = await openSignedInPage(async (guest) => {
  const [profile, history, devices] = await Promise.all([
    readProfile(),
    readHistory(),
    readDevices(),
  ]);
  if (!profile.ok) return profile.error;
  if (!history.ok) return history.error;
  if (!devices.ok) return devices.error;
  const since = html("p", {}, `À la chasse depuis ${monthAndYear(profile.created_at)}`);
  const hidden = profile.name_hidden && html("p", {}, "Pseudo caché aux autres : change-le.");
  elementById("screen").replaceChildren(
    html(
      "div",
      { class: "sheet profile" },
      html("header", {}, nicknameButton(guest), hidden, since),
      html(
        "div",
        { class: "profile-statistics" },
        ...statisticsPanels(profile),
        studyListPanel(guest),
      ),
      html(
        "div",
        { class: "settings" },
        feedbackPanel(),
        sharedDevicePanel(guest, () => showFarewell("Ton profil est fermé ici")),
        changeDevicePanel(guest),
        devicesPanel(guest, devices.devices),
        dataPanel(guest, showErasedNotice),
      ),
      history.rounds.length > 0 && historyPanel(history),
    ),
  );
  askCodeIfLinked(guest);
  addEventListener("hashchange", () => askCodeIfLinked(guest));
});

const token = savedToken();
if (refusal?.code === "banned" && token) {
  const actions = dataActions({ token }, showErasedNotice);
  // The ban is one player's, and must not shut out the others who share the device.
  if (otherPlayers({ token }).length > 0)
    actions.append(switchPlayerButton({ token, nickname: "Joueur exclu" }, "button"));
  elementById("screen").replaceChildren(bannedNotice(actions));
}

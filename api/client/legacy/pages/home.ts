// The home page.
import { Board } from "../board/board";
import { playDemo } from "../board/demo-animation";
import { challengeButton } from "../challenge/challenge-button";
import { Grid } from "../game/grid";
import { showAnswers } from "../home/answers";
import { showArenaStatus } from "../home/arena-status";
import { showModeStatuses } from "../home/mode-status";
import { nicknameButton } from "../players/nickname-editor";
import { reloadWhenRestored, signInAndWarn } from "../players/signed-in-page";
import { switchPlayerButton } from "../players/switch-player";
import { otherPlayers } from "../server/device-players";
import { savedToken } from "../server/guest";
import { reloadAfterUpgrade } from "../site/upgrade";
import { elementById, html } from "../ui/dom";
import { showPageNote } from "../ui/page-note";

const board = new Board(new Grid("CHAS/AUXS/MOTE/JEUX"));
elementById("showcase").append(board.element);
void playDemo(board, ["CHASSE", "AUX", "MOTS"]);

elementById("challenge").append(challengeButton("button"));
showArenaStatus(elementById("arena-status"));

// On an iPhone, the installed app does not share the browser's storage.
if (matchMedia("(display-mode: standalone)").matches && savedToken() === null) {
  const link = html("a", { href: "/profil#code" }, "Retrouve ton profil");
  showPageNote("Tu jouais déjà dans ton navigateur ? ", link);
}

reloadAfterUpgrade(() => true);
reloadWhenRestored();
// A failure is ignored here: the arena's page signs in again, and shows the error.
const guest = await signInAndWarn();
if (guest.ok) {
  elementById("player").append("Ton pseudo :", nicknameButton(guest));
  if (otherPlayers(guest).length > 0) elementById("player").after(switchPlayerButton(guest));
  showAnswers(elementById("answers"));
  await showModeStatuses();
}

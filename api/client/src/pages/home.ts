import { Board } from "../board/board";
import { demonstrate } from "../board/demo-animation";
import { Grid } from "../game/grid";
import { bringNews } from "../home/mode-status";
import { nicknameButton } from "../players/nickname-editor";
import { reloadWhenRestored } from "../players/signed-in-page";
import { signIn } from "../server/guest";
import { slot } from "../ui/dom";

const board = new Board(new Grid("CHAS/AUXS/MOTE/JEUX"));
slot("showcase").append(board.element);
void demonstrate(board, ["CHASSE", "AUX", "MOTS"]);

reloadWhenRestored();
// On a failure the page stays as it is: the arena tries again, and explains.
const guest = await signIn();
if (guest.ok) {
  slot("player").append("Ton pseudo :", nicknameButton(guest));
  await bringNews();
}

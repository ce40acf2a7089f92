import { Board } from "../board/board";
import { demonstrate } from "../board/demonstration";
import { Grid } from "../game/grid";
import { bringNews } from "../home/news";
import { nicknameButton } from "../players/nickname";
import { reloadWhenRestored } from "../players/welcome";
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

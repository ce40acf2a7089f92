import { Board } from "../board/board";
import { demonstrate } from "../board/demonstration";
import { Grid } from "../game/grid";
import { nicknameButton } from "../players/nickname";
import { signIn } from "../server/guest";
import { slot } from "../ui/dom";

const board = new Board(new Grid("CHAS/AUXS/MOTE/JEUX"));
slot("showcase").append(board.element);
void demonstrate(board, ["CHASSE", "AUX", "MOTS"]);

// On a failure the page stays as it is: the arena tries again, and explains.
const guest = await signIn();
if (guest.ok) slot("player").append("Ton pseudo :", nicknameButton(guest));

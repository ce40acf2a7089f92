// The page `/joueur/ID`: what anyone may see of a player.
import { PlayerCard } from "../features/card/player-card";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<PlayerCard playerId={pageData("playerId")} />);

// The page `/joueur/ID`: what anyone may see of a player.
import { PlayerCard } from "../features/rankings/player-card";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<PlayerCard playerId={pageData("playerId")} />);

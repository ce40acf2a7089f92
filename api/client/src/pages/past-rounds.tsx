// The page `/manches`: the arena's finished rounds.
import { PastRounds } from "../features/rankings/past-rounds";
import { showPage } from "../site/page";

showPage(<PastRounds />);

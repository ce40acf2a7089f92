// The page `/manche/ID/revoir`: a round's replay.
import { ReplayPage } from "../features/replay/replay-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<ReplayPage roundId={pageData("roundId")} />);

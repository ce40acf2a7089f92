// The page `/manche/ID/revoir`: a round's replay.
import "../site/every-page";

import { openReplay } from "../replay/open-replay";
import { elementById } from "../ui/dom";

const screen = elementById("screen");
await openReplay(screen.dataset.roundId ?? "", screen);

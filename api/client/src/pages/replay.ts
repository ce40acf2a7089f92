import { openReplay } from "../replay/open-replay";
import { slot } from "../ui/dom";

const screen = slot("screen");
await openReplay(screen.dataset.roundId ?? "", screen);

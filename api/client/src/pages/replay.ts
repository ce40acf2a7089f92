import { openReplay } from "../replay/opening";
import { slot } from "../ui/dom";

const screen = slot("screen");
await openReplay(screen.dataset.roundId ?? "", screen);

// The page `/manches`: the arena's finished rounds.
import "../site/every-page";

import { pastRounds } from "../arena/past-rounds";
import { readPastRounds } from "../server/progress";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";

const first = await readPastRounds();
elementById("screen").replaceChildren(
  first.ok ? pastRounds(first) : errorNotice(first.error, () => location.reload()),
);

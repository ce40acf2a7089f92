// The pages under `/classement`: the arena's rankings.
import "../site/every-page";

import { arenaRanking } from "../rankings/arena-ranking";
import { ratingRanking } from "../ratings/ranking";
import { readArenaRanking, readRatingRanking } from "../server/progress";
import type { Reply } from "../server/reply";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";

const screen = elementById("screen");

function show<R>(ranking: Reply<R>, draw: (ranking: R) => (Node | string)[]): void {
  if (ranking.ok) screen.replaceChildren(...draw(ranking));
  else screen.replaceChildren(errorNotice(ranking.error, () => location.reload()));
}

const { period = "" } = screen.dataset;
if (period === "rating") show(await readRatingRanking(), ratingRanking);
else show(await readArenaRanking(period), arenaRanking);

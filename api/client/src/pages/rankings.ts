// The pages under `/classement`: the arena's rankings.
import { arenaRanking } from "../rankings/arena-ranking";
import { readArenaRanking } from "../server/progress";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";

const screen = elementById("screen");
const ranking = await readArenaRanking(screen.dataset.period ?? "");
if (ranking.ok) screen.replaceChildren(...arenaRanking(ranking));
else screen.replaceChildren(errorNotice(ranking.error, () => location.reload()));

import { arenaRanking } from "../rankings/arena-ranking";
import { readArenaRanking } from "../server/progress";
import { slot } from "../ui/dom";
import { failure } from "../ui/notice";

const screen = slot("screen");
const ranking = await readArenaRanking(screen.dataset.period ?? "");
if (ranking.ok) screen.replaceChildren(...arenaRanking(ranking));
else screen.replaceChildren(failure(ranking.error, () => location.reload()));

// The page `/arene`: the public arena.
import { ArenaPage } from "../features/arena/arena-page";
import { SHAKING } from "../round/play/play-screen";
import { MarkFollowed } from "../round/players/followed";
import { Connected } from "../site/connected";
import { showPage } from "../site/page";

showPage(
  <Connected waiting={SHAKING}>
    <MarkFollowed>
      <ArenaPage />
    </MarkFollowed>
  </Connected>,
);

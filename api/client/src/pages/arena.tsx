// The page `/arene`: the public arena.
import { ArenaPage } from "../features/arena/arena-page";
import { SHAKING } from "../round/play/play-screen";
import { Connected } from "../site/connected";
import { showPage } from "../site/page";

showPage(
  <Connected waiting={SHAKING}>
    <ArenaPage />
  </Connected>,
);

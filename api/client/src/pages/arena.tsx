// The page `/arene`: the public arena.
import { ArenaPage, SHAKING } from "../features/arena/arena-page";
import { Connected } from "../site/connected";
import { showPage } from "../site/page";

showPage(
  <Connected waiting={SHAKING}>
    <ArenaPage />
  </Connected>,
);

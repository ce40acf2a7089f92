// The page `/defi`: today's challenge.
import { DailyPage } from "../features/solo/daily/daily-page";
import { MarkFollowed } from "../round/players/followed";
import { Connected } from "../site/connected";
import { showPage } from "../site/page";

showPage(
  <Connected>
    <MarkFollowed>
      <DailyPage />
    </MarkFollowed>
  </Connected>,
);

// The page `/defi/DAY`: one day's ranking and solution.
import { DayPage } from "../features/solo/daily/day-page";
import { MarkFollowed } from "../round/players/followed";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(
  <MarkFollowed>
    <DayPage day={pageData("day")} />
  </MarkFollowed>,
);

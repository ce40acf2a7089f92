// The page `/defi/DAY`: one day's ranking and solution.
import { DayPage } from "../features/solo/daily/day-page";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

showPage(<DayPage day={pageData("day")} />);

// The pages under `/classement`: the arena's rankings.
import { PointsRanking, RatingRanking } from "../features/rankings/rankings";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

const period = pageData("period");
showPage(period === "rating" ? <RatingRanking /> : <PointsRanking period={period} />);

// The pages under `/classement`: the arena's rankings.
import { FollowedRanking } from "../features/rankings/followed-ranking";
import { PointsRanking, RatingRanking } from "../features/rankings/rankings";
import { MarkFollowed } from "../round/players/followed";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

const period = pageData("period");
const everyone = period === "rating" ? <RatingRanking /> : <PointsRanking period={period} />;
showPage(period === "followed" ? <FollowedRanking /> : <MarkFollowed>{everyone}</MarkFollowed>);

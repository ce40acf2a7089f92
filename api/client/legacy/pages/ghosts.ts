// The page `/fantomes`: a race against the players of a past round.
import { raceLeaderboard } from "../ghosts/race-leaderboard";
import { summarizeRace } from "../ghosts/results-summary";
import { nobodyToRace, raceStartScreen } from "../ghosts/start-screen";
import { openSignedInPage } from "../players/signed-in-page";
import { SoloSession } from "../solo/solo-session";
import { elementById } from "../ui/dom";
import { isDay } from "../ui/urls";

await openSignedInPage((guest) => {
  const source = new URLSearchParams(location.search).get("de");
  const against = (whom: string) => () =>
    solo.start({ mode: "ghost", ...(isDay(whom) ? { day: whom } : { round_id: whom }) });
  const solo: SoloSession = new SoloSession(guest, elementById("screen"), {
    extensions: (context) => raceLeaderboard(context, "Face aux fantômes"),
    summarize: (round) => summarizeRace(round, against(round.ghosts_of ?? "")),
  });
  return solo.resume(
    "ghost",
    source ? raceStartScreen(source, against(source)) : nobodyToRace(),
    ({ ghosts_of }) => !source || ghosts_of === source,
  );
});

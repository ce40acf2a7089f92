import { race } from "../ghosts/race-leaderboard";
import { concludeRace } from "../ghosts/results-summary";
import { invitation, nobodyToRace } from "../ghosts/start-screen";
import { welcome } from "../players/signed-in-page";
import { Solo } from "../solo/solo-session";
import { slot } from "../ui/dom";
import { isDay } from "../ui/urls";

await welcome((guest) => {
  const source = new URLSearchParams(location.search).get("de");
  const against = (whom: string) => () =>
    solo.start({ mode: "ghost", ...(isDay(whom) ? { day: whom } : { round_id: whom }) });
  const solo: Solo = new Solo(guest, slot("screen"), {
    accompany: race,
    conclude: (round) => concludeRace(round, against(round.ghosts_of ?? "")),
  });
  return solo.resume(
    ({ mode, ghosts_of }) => mode === "ghost" && (!source || ghosts_of === source),
    source ? invitation(source, against(source)) : nobodyToRace(),
  );
});

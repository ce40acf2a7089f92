import { concludeRace } from "../ghosts/conclusion";
import { invitation, nobodyToRace } from "../ghosts/invitation";
import { race } from "../ghosts/race";
import { welcome } from "../players/welcome";
import { Solo } from "../solo/solo";
import { isDay } from "../ui/addresses";
import { slot } from "../ui/dom";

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

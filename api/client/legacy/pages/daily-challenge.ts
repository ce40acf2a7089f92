// The page `/defi`: today's challenge.
import { DailyChallenge } from "../daily/daily-challenge";
import { openSignedInPage } from "../players/signed-in-page";
import { elementById } from "../ui/dom";

await openSignedInPage((guest) => new DailyChallenge(guest, elementById("screen")).open());

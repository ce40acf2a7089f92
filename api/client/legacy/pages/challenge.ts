// The page `/grille/CODE`: a grid shared among friends.
import { ChallengePage } from "../challenge/challenge-page";
import { openSignedInPage } from "../players/signed-in-page";
import { elementById } from "../ui/dom";

const screen = elementById("screen");
await openSignedInPage((guest) =>
  new ChallengePage(guest, screen.dataset.code ?? "", screen).open(),
);

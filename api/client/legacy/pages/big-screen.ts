// The page `/salon/CODE/ecran`: a room on a big screen.
import { BigScreen } from "../big-screen/big-screen";
import { openSignedInPage } from "../players/signed-in-page";
import { elementById } from "../ui/dom";

await openSignedInPage((guest): undefined => {
  new BigScreen(guest, elementById("screen")).enter();
});

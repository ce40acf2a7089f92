import { BigScreen } from "../big-screen/big-screen";
import { welcome } from "../players/signed-in-page";
import { slot } from "../ui/dom";

await welcome((guest): undefined => {
  new BigScreen(guest, slot("screen")).enter();
});

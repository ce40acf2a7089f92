import { welcome } from "../players/welcome";
import { RoomPlayer } from "../room/player";
import { slot } from "../ui/dom";

await welcome((guest): undefined => {
  new RoomPlayer(guest, slot("screen")).enter();
});

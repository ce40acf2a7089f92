import { welcome } from "../players/signed-in-page";
import { RoomPlayer } from "../room/room-player";
import { slot } from "../ui/dom";

await welcome((guest): undefined => {
  new RoomPlayer(guest, slot("screen")).enter();
});

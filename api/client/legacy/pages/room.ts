// The page `/salon/CODE`: a private room, for one of its members.
import { openSignedInPage } from "../players/signed-in-page";
import { RoomPlayer } from "../room/room-player";
import { elementById } from "../ui/dom";

await openSignedInPage((guest): undefined => {
  new RoomPlayer(
    guest,
    elementById("screen"),
    elementById("aside"),
    elementById("round-tools"),
  ).enter();
});

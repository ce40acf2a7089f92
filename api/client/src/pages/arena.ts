// The page `/arene`: the public arena.
import { Arena } from "../arena/arena";
import { nicknameButton } from "../players/nickname-editor";
import { openSignedInPage } from "../players/signed-in-page";
import { elementById } from "../ui/dom";

await openSignedInPage((guest): undefined => {
  const arena = new Arena(guest, elementById("screen"), elementById("aside"));
  elementById("player").append(nicknameButton(guest));
  arena.enter();
});

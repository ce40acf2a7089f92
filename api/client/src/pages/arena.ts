import { Arena } from "../arena/arena";
import { nicknameButton } from "../players/nickname-editor";
import { welcome } from "../players/signed-in-page";
import { slot } from "../ui/dom";

await welcome((guest): undefined => {
  const arena = new Arena(guest, slot("screen"), slot("aside"));
  slot("player").append(nicknameButton(guest, () => arena.refresh()));
  arena.enter();
});

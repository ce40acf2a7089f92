import { Arena } from "../arena/arena";
import { nicknameButton } from "../players/nickname";
import { signIn } from "../server/guest";
import { slot } from "../ui/dom";
import { failure } from "../ui/notice";

const guest = await signIn();
if (guest.ok) {
  const arena = new Arena(guest, slot("screen"), slot("aside"));
  slot("player").append(nicknameButton(guest, () => arena.refresh()));
  arena.enter();
} else {
  slot("screen").replaceChildren(failure(guest.error, () => location.reload()));
}

// A page brought back by the Back button has a dead link and a round long gone.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

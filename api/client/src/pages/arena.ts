// The page `/arene`: the public arena.
import { Arena } from "../arena/arena";
import { nicknameButton } from "../players/nickname-editor";
import { openSignedInPage } from "../players/signed-in-page";
import { readPlayerCard } from "../server/progress";
import { elementById } from "../ui/dom";

await openSignedInPage(async (guest): Promise<undefined> => {
  // If this fails, the player races a newcomer's hares until their next results.
  const card = await readPlayerCard(guest.player_id);
  const rating = card.ok ? card.rating : null;
  const arena = new Arena(guest, rating, elementById("screen"), elementById("aside"));
  elementById("player").append(nicknameButton(guest));
  arena.enter();
});

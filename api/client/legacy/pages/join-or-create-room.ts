// The page `/salon`: joining a room by its code, going back to one, or creating one.
import { askForHomework } from "../homework/form";
import { ownHomeworkPanel } from "../homework/own-homework";
import { signInAndWarn } from "../players/signed-in-page";
import { codeForm } from "../room/code";
import { createRoomForm } from "../room/create-form";
import { ownRoomsPanel } from "../room/own-rooms";
import { elementById } from "../ui/dom";

const signedIn = signInAndWarn();
elementById("join").append(codeForm());
elementById("open").append(
  createRoomForm(signedIn, new URLSearchParams(location.search).has("classe")),
);
elementById("homework").addEventListener("click", () => askForHomework());

if ((await signedIn).ok) {
  const panels = await Promise.all([ownRoomsPanel(), ownHomeworkPanel()]);
  elementById("own").append(...panels.filter((panel) => !!panel));
}

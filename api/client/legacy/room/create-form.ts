import { signInAndWarn } from "../players/signed-in-page";
import type { Guest } from "../server/guest";
import { request } from "../server/http";
import type { NewRoom, RoomChoices } from "../server/protocol";
import type { Reply } from "../server/reply";
import { html } from "../ui/dom";
import { requestButton } from "../ui/request-button";
import { OptionFields } from "./option-fields";
import { roomPage } from "./urls";

async function createRoom(signedIn: Reply<Guest>, options: RoomChoices): Promise<Reply<unknown>> {
  const guest = signedIn.ok ? signedIn : await signInAndWarn();
  if (!guest.ok) return guest;
  const { token } = guest;
  const room = await request<NewRoom>("POST", "/api/v1/rooms", { token, body: options });
  if (room.ok) location.assign(roomPage(room.code));
  return room;
}

/** The form that creates a room with the chosen options, and then goes to it. */
export function createRoomForm(signedIn: Promise<Reply<Guest>>, forClass: boolean): HTMLElement {
  const fields = new OptionFields();
  const open = requestButton(
    "button primary",
    async () => createRoom(await signedIn, fields.read()),
    "Créer le salon",
  );
  fields.write({
    name: null,
    rounds: null,
    size: 4,
    seconds: 90,
    classic: false,
    host_plays: !forClass,
    family: forClass,
    names: "free",
  });
  return html("div", { class: "create-room" }, fields.element, open);
}

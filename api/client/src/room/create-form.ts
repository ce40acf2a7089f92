import { signIn } from "../server/guest";
import { request } from "../server/http";
import type { RoomOptions } from "../server/protocol";
import type { Reply } from "../server/reply";
import { html } from "../ui/dom";
import { action } from "../ui/request-button";
import { OptionFields } from "./option-fields";
import { roomPage } from "./urls";

async function openRoom(options: RoomOptions): Promise<Reply<unknown>> {
  const guest = await signIn();
  if (!guest.ok) return guest;
  const { token } = guest;
  const room = await request<{ code: string }>("POST", "/api/v1/rooms", { token, body: options });
  if (room.ok) location.assign(roomPage(room.code));
  return room;
}

/** Opens a room with the chosen options, and goes there. */
export function openingForm(): HTMLElement {
  const fields = new OptionFields();
  const open = action("button primary", () => openRoom(fields.read()), "Créer le salon");
  fields.write({ size: 4, seconds: 90, classic: false });
  return html("div", { class: "opening" }, fields.element, open);
}

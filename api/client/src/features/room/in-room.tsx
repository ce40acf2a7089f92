// Lets a page into its room, or explains why the room refuses it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Player, Room } from "../../server/protocol";
import type { Refusal } from "../../server/reply";
import { useSession } from "../../site/live";
import { useMe } from "../../site/signed-in";
import { useAfter } from "../../ui/hooks";
import { ErrorNotice, Notice, Waiting } from "../../ui/notice";
import type { Parent } from "../../ui/parts";
import { CodeForm, parseCode } from "./code";
import { RoomSession } from "./session";

const Admitted = createContext<{ session: RoomSession; room: Room } | null>(null);

export const hosts = ({ creator_id, co_host_ids }: Room, { player_id }: Player) =>
  player_id === creator_id || co_host_ids.includes(player_id);

/** For a component inside `InRoom`. It is drawn again whenever the room changes. */
export function useRoom() {
  const [admitted, guest] = [useContext(Admitted), useMe()];
  if (!admitted) throw new Error("The page is in no room");
  const { session, room } = admitted;
  return {
    session,
    room,
    ask: session.ask,
    /** The player, under their name in this room. */
    me: room.members.find(({ player_id }) => player_id === guest.player_id) ?? guest,
    /** The creator, or a co-host. */
    isHost: hosts(room, guest),
    isCreator: guest.player_id === room.creator_id,
  };
}

export const KNOCKING = (
  <Waiting dice="TOC" title="On frappe à la porte…" text="Le salon s’ouvre dans un instant." />
);
export const TURNING_ON = (
  <Waiting dice="TOC" title="On allume l’écran…" text="Le salon s’affiche dans un instant." />
);

export function InRoom(props: Parent & { code: string; isBigScreen?: boolean }) {
  const { code, isBigScreen = false, children } = props;
  const session = useSession((live) => new RoomSession(live, code, isBigScreen));
  const [admission, room] = [session.admission.value, session.room.value];
  if (typeof admission === "object")
    return <Refused code={code} refusal={admission} retry={() => session.joiner.join()} />;
  if (admission === "awaited" || !room) return isBigScreen ? TURNING_ON : KNOCKING;
  return <Admitted.Provider value={{ session, room }}>{children}</Admitted.Provider>;
}

const REFUSED_RETRY_MS = 2500;

/** The refusals that time or the host may lift, each with its notice's dice, title and text. */
const TEMPORARY: Partial<Record<string, readonly [string, string, string]>> = {
  removed: [
    "OUPS",
    "L’hôte t’a fait sortir",
    "Garde cette page ouverte : si l’hôte te réadmet, tu reprendras ta place. Une manche ou un match qui se termine avant ton retour ne compte pas pour toi.",
  ],
  room_full: [
    "TROP",
    "Ce salon est complet",
    "Garde cette page ouverte : tu entreras dès qu’une place se libère.",
  ],
  room_locked: [
    "TOC",
    "Ce salon est verrouillé",
    "Demande à l’hôte de l’ouvrir et garde cette page : tu entreras aussitôt.",
  ],
  too_many_guesses: [
    "STOP",
    "Trop de codes erronés",
    "Patiente quelques minutes : cette page réessaie toute seule.",
  ],
};

function Refused({ code, refusal, retry }: { code: string; refusal: Refusal; retry: () => void }) {
  const texts = TEMPORARY[refusal.code];
  // A page that was refused gets no news of the room, so it asks until it is let in.
  useAfter(texts ? REFUSED_RETRY_MS : null, retry, [refusal]);
  if (texts)
    return (
      <Notice dice={texts[0]} title={texts[1]} text={texts[2]}>
        <a class="button" href="/salon">
          Autre salon
        </a>
      </Notice>
    );
  if (refusal.code !== "unknown_room") return <ErrorNotice error={refusal} />;
  const why = "Aucun salon ne porte ce code. Une faute de frappe, peut-être ?";
  return (
    <Notice dice="HEIN" title="Salon introuvable" text={why}>
      <CodeForm code={parseCode(code)} />
    </Notice>
  );
}

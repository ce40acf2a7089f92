// What starts a round or a new match, and gives it a list of words.
import { useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { WordListField } from "../../round/lists/list-field";
import { When } from "../../round/match/when";
import { isolatedName } from "../../round/players/names";
import { useRead } from "../../server/cache";
import type { Member, Room } from "../../server/protocol";
import { ActionButton } from "../../ui/buttons";
import { Confirm, Dialog, DialogButton } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { Loaded } from "../../ui/notice";
import { NextStart, useStartsByItself } from "./club/next-start";
import { hosts, useRoom } from "./in-room";
import { hasAllItsRounds, startLabel } from "./match/wording";

const MAIN = "button primary large";
const LIST_TITLE = "Les mots de la semaine";

/** The host has every button, and a stand-in the first alone. Others see who they wait for. */
export function StartButtons() {
  const { room, me, isHost, ask, session } = useRoom();
  const isOver = hasAllItsRounds(room);
  const byItself = useStartsByItself();
  const mayStart = !isOver && (isHost || (room.stand_in_id === me.player_id && !byItself));
  // Beside a match that starts by itself, no button is the one to press.
  const main = byItself || awaitedAt(room) ? "button" : MAIN;
  const label = labelOfStart(room);
  const start = () => ask("room.start");
  const startButton = room.revealing ? (
    <DialogButton class={main} label={label}>
      <Confirm title="Le décompte n’est pas fini" confirmLabel="Lancer quand même" act={start}>
        <p>Le grand écran compte encore les mots. La manche suivante l’interrompra.</p>
      </Confirm>
    </DialogButton>
  ) : (
    <ActionButton class={main} act={start}>
      {label}
    </ActionButton>
  );
  function status() {
    const at = awaitedAt(room);
    // The lobby gives the date higher up.
    if (at)
      return (
        session.isBigScreen && (
          <>
            Prochain match <When at={at} />.
          </>
        )
      );
    return !isHost && !isOver && waitingMessage(room, me.player_id);
  }
  const list = room.words_left ? `Liste : ${count(room.words_left, "mot")} à cacher` : null;
  const news = status();
  return (
    <div class={classes("start-button", !(byItself || news || isHost || mayStart) && "blank")}>
      {byItself ? <NextStart /> : <p role="status">{news}</p>}
      {(isHost || mayStart) && (
        <div class={classes("host-buttons", isHost && "with-links")}>
          {mayStart && startButton}
          {isHost && (
            <DialogButton class="text-button" label={list ?? "Mots de la semaine"}>
              {session.isBigScreen ? NOT_HERE : <ListDialog />}
            </DialogButton>
          )}
          {isHost && room.match_rounds > 0 && (
            <DialogButton class={isOver ? main : "text-button"} label="Nouveau match">
              <Confirm
                title="Nouveau match ?"
                confirmLabel="Repartir de zéro"
                act={() => ask("room.new_match")}
              >
                <p>
                  Les totaux repartent de zéro. Les résultats de ce match restent gardés.
                  {room.calendar.running && " Le match programmé s’arrête là."}
                  {room.revealing && " Le décompte du grand écran s’arrêtera."}
                </p>
              </Confirm>
            </DialogButton>
          )}
        </div>
      )}
    </div>
  );
}

/** When the next scheduled match starts, unless another is under way. */
function awaitedAt(room: Room): number | null {
  return room.match_rounds === 0 || hasAllItsRounds(room) ? room.calendar.starts_at : null;
}

function labelOfStart(room: Room): string {
  if (room.calendar.running) return "Lancer sans attendre";
  return awaitedAt(room) ? "Jouer en attendant" : startLabel(room);
}

function waitingMessage(room: Room, ownId: string) {
  const { members, stand_in_id, host_plays } = room;
  if (ownId === stand_in_id) return "L’hôte n’est plus là : à toi de lancer.";
  const leads = (member: Member) =>
    stand_in_id ? member.player_id === stand_in_id : hosts(room, member);
  const leader = members.find((member) => member.present && leads(member));
  if (leader) return `${isolatedName(leader)} va lancer la manche.`;
  return host_plays
    ? "L’hôte n’est plus là. Quelqu’un prendra bientôt le relais."
    : "On attend le retour de l’hôte.";
}

const NOT_HERE = (
  <Dialog title={LIST_TITLE}>
    <p>
      La liste doit rester secrète. Donne-la depuis la page du salon, sur un écran qui n’est pas
      projeté.
    </p>
  </Dialog>
);

/** It opens on the words that are still to be hidden. */
function ListDialog() {
  const { room, ask } = useRoom();
  const [hasList] = useState(room.words_left > 0);
  const kept = useRead("GET /rooms/{code}/word-list", hasList ? { code: room.code } : null);
  const [typed, setTyped] = useState<string | null>(null);
  // A list that was not touched stays as it is.
  const words = typed === null ? null : typed.trim() ? [typed] : [];
  return (
    <Confirm
      title={LIST_TITLE}
      confirmLabel="Garder la liste"
      act={() => ask("room.configure", { words })}
    >
      <Loaded read={hasList ? kept : { ...kept, data: { words: [] } }} inline>
        {(list) => (
          <WordListField
            advice="Tape ou colle jusqu’à 40 mots. Ils seront répartis entre les manches du match."
            value={typed ?? list.words.join(", ")}
            onChange={setTyped}
          />
        )}
      </Loaded>
      {hasList && <p>Voici les mots qui restent à cacher. Efface-les pour jouer sans liste.</p>}
    </Confirm>
  );
}

// Where a room's members wait between rounds.
import { bigScreenPage, matchPage, roomPage } from "../../game/urls";
import { NicknameButton, SwitchPlayerButton } from "../../round/players/nickname";
import { RoomSuspects } from "../../round/players/suspects";
import { keepPlayer } from "../../server/device-players";
import type { Reply } from "../../server/reply";
import { publicLink, siteAddress } from "../../site/facts";
import { useMe } from "../../site/signed-in";
import { ActionButton, ShareButton } from "../../ui/buttons";
import { Confirm, DialogButton } from "../../ui/dialog";
import { Icon } from "../../ui/icons";
import { useRootClass, useScrollToTop } from "../../ui/outside";
import { Fold, Panel } from "../../ui/parts";
import { CalendarPanel } from "./club/calendar-panel";
import { useIsGathering } from "./club/next-start";
import { CodeDice, LoopbackWarning, QrCode } from "./code";
import { NameApprovalPanel } from "./hosting/name-approval";
import { ScreenTrustPanel, SettingsPanel } from "./hosting/settings";
import { useRoom } from "./in-room";
import { CeremonyPanel, OwnTotal, useFinalStandings } from "./match/ceremony";
import { matchStatus, nextMatch } from "./match/wording";
import { MembersPanel } from "./members-panel";
import { CLASSIC_RULE, NAMING_RULES, optionsSummary } from "./options";
import { StartButtons } from "./start";
import { TeamsPanel } from "./teams/teams-panel";

export function Lobby({ showResults }: { showResults: (roundId: string) => void }) {
  const { room, me, isHost, isCreator, ask } = useRoom();
  const [finished, isGathering] = [useFinalStandings(), useIsGathering()];
  const { round_ids, match_rounds } = room;
  const latest = round_ids.at(-1);
  useRootClass("in-lobby");
  useScrollToTop("lobby");
  return (
    <div class="lobby">
      <div class="lobby-column">
        {(room.name !== null || room.match_length !== null) && (
          <header class="lobby-title">
            {room.name && <h2 dir="auto">{room.name}</h2>}
            <p>{matchStatus(isGathering ? nextMatch(room) : room)}</p>
          </header>
        )}
        <CalendarPanel />
        {finished && !isGathering && <CeremonyPanel match={finished} />}
        {isHost && <ScreenTrustPanel />}
        <Invitation />
        {room.locked && (
          <p class="lock-note">
            <Icon name="lock" />
            Le salon est verrouillé.
            {room.stand_in_id === me.player_id && (
              <ActionButton
                class="button small"
                act={() => ask("room.configure", { locked: false })}
              >
                Déverrouiller
              </ActionButton>
            )}
          </p>
        )}
        {isHost ? (
          <SettingsPanel />
        ) : (
          <Panel class="room-settings" title="Au programme">
            <p class="brief">{optionsSummary(room)}</p>
            <p class="remark">
              {room.classic
                ? CLASSIC_RULE
                : "Un mot trouvé par plusieurs joueurs compte pour chacun."}
            </p>
          </Panel>
        )}
      </div>
      <div class="lobby-column">
        {isHost && <NameApprovalPanel />}
        <TeamsPanel />
        <OwnPanel />
        {round_ids.length > 0 && (
          <Panel class="past-rounds" title="Résultats">
            <div class="chips">
              {round_ids.slice(round_ids.length - match_rounds).map((id, index) => (
                <button key={id} type="button" class="chip" onClick={() => showResults(id)}>
                  Manche {index + 1}
                </button>
              ))}
              <a class="chip" href={matchPage(room.code)} target="_blank">
                Tableau complet
              </a>
            </div>
          </Panel>
        )}
        {isHost && latest && !room.revealing && <RoomSuspects key={latest} round_id={latest} />}
        {(isHost || room.club || !room.teams || room.standings.length > 0) && <MembersPanel />}
        {!isCreator && <LeaveButton />}
      </div>
      <StartButtons />
    </div>
  );
}

/** Every way to join the room. It is open before a match's first round: then the totals matter more. */
function Invitation() {
  const { room, isHost } = useRoom();
  const { code, family, club, match_rounds } = room;
  const title = family ? "Invite les joueurs" : "Invite tes amis";
  return (
    <Fold
      class="room-invitation"
      title={title}
      note={code}
      {...(!match_rounds && (isHost || !club) && { open: true })}
    >
      <div>
        <CodeDice code={code} />
        <QrCode code={code} />
        <div class="invitation-links">
          <p class="room-link" translate={false}>
            {siteAddress().host}
            <span>{roomPage(code)}</span>
          </p>
          <ShareButton label="Partager le lien" text={publicLink(roomPage(code))} />
          <a href={bigScreenPage(code)} target="_blank">
            Ouvrir le grand écran
          </a>
        </div>
        {isHost && <LoopbackWarning />}
      </div>
    </Fold>
  );
}

/** The player's own rank, and their name in this room, which they may change here alone. */
function OwnPanel() {
  const { room, me, ask } = useRoom();
  const guest = useMe();
  async function rename(nickname: string): Promise<Reply<unknown>> {
    const reply = await ask("room.join", { nickname });
    if (!reply.ok) return reply;
    keepPlayer(guest, nickname);
    const after = reply.room.members.find(({ player_id }) => player_id === me.player_id);
    const isIgnored = after?.nickname === me.nickname && nickname.trim() !== me.nickname;
    if (!isIgnored || reply.room.names === "approved") return reply;
    const message = `Ici, tu restes « ${me.nickname} ». L’hôte peut te renommer.`;
    return { ok: false, error: { code: "bad_nickname", message } };
  }
  return (
    <Panel class="own-panel" title="Ton pseudo">
      <NicknameButton of={me} title="Ton pseudo dans ce salon" save={rename} />
      <OwnTotal />
      <p class="remark">
        {room.names === "free"
          ? "Un pseudo choisi ici ne sort pas du salon."
          : NAMING_RULES[room.names]}
      </p>
      <SwitchPlayerButton me={guest} />
    </Panel>
  );
}

function LeaveButton() {
  const { room, session } = useRoom();
  return (
    <DialogButton class="text-button leave-room" label="Quitter le salon">
      <Confirm
        title="Quitter le salon ?"
        confirmLabel="Quitter"
        destructive
        act={() => session.leave()}
      >
        <p>
          Tu libères ta place. Tes points restent dans{" "}
          <a href={matchPage(room.code)} target="_blank">
            les résultats
          </a>
          .
        </p>
      </Confirm>
    </DialogButton>
  );
}

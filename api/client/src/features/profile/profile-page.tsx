// A player's own page, and what stands in for it once their profile is gone from this device.
import { useEffect, useState } from "preact/hooks";

import { monthAndYear } from "../../game/french/dates";
import { NicknameButton, SwitchPlayerButton } from "../../round/players/nickname";
import { OwnConduct } from "../../round/players/withheld";
import { allOf, useRead } from "../../server/cache";
import { otherPlayers } from "../../server/device-players";
import { forgetToken, savedToken, setNickname } from "../../server/guest";
import type { Refusal } from "../../server/reply";
import { useMe } from "../../site/signed-in";
import { useEvent } from "../../ui/hooks";
import { BannedNotice, ErrorNotice, Loaded, Notice } from "../../ui/notice";
import { Panel } from "../../ui/parts";
import { ChangeDevice } from "./codes";
import { DataButtons, Devices, FeedbackSettings, PresenceSettings, SharedDevice } from "./settings";
import { HistoryPanel, StatisticsPanels } from "./statistics";
import { StudyList } from "./study-list";

const ERASED = "Ton profil est effacé";

export function ProfilePage() {
  const [farewell, setFarewell] = useState("");
  return farewell ? <Farewell title={farewell} /> : <Profile onLeft={setFarewell} />;
}

function Profile({ onLeft }: { onLeft: (farewell: string) => void }) {
  const me = useMe();
  const history = useRead("GET /me/history", {});
  const read = allOf(useRead("GET /me/profile", {}), useRead("GET /me/devices", {}), history);
  const nickname = read.data?.[0].nickname;
  useEffect(() => {
    if (nickname) setNickname(nickname);
  }, [nickname]);
  const refused = read.error && <Refused error={read.error} />;
  return (
    <Loaded read={read} refusals={{ bad_token: refused, banned: refused }}>
      {([profile, { devices }]) => (
        <div class="sheet profile">
          <header>
            <NicknameButton />
            {profile.name_hidden && <p>Pseudo caché aux autres : change-le.</p>}
            <p>À la chasse depuis {monthAndYear(profile.created_at)}</p>
          </header>
          <div class="profile-statistics">
            <OwnConduct />
            <StatisticsPanels of={profile} />
            <StudyList />
          </div>
          <div class="settings">
            <FeedbackSettings />
            <PresenceSettings hidden={profile.presence_hidden} />
            <SharedDevice onSignedOut={() => onLeft("Ton profil est fermé ici")} />
            <ChangeDevice />
            <Devices of={devices} />
            <Panel class="data" title="Tes données">
              <p class="remark">
                Le jeu garde ton pseudo, les joueurs que tu suis et tes manches, mot par mot. Il ne
                te demande ni nom ni courriel.
              </p>
              <DataButtons me={me} onErased={() => onLeft(ERASED)} />
            </Panel>
          </div>
          <HistoryPanel read={history} />
        </div>
      )}
    </Loaded>
  );
}

function Farewell({ title }: { title: string }) {
  return (
    <Notice dice="FIN" title={title} text="Si tu rejoues, ce sera sous un nouveau pseudo.">
      <a class="button primary" href="/">
        Retour à l’accueil
      </a>
    </Notice>
  );
}

/** A banned player can still download or erase their data. */
export function Refused({ error }: { error: Refusal }) {
  const [me] = useState(() => ({ token: savedToken() ?? "", nickname: "Joueur exclu" }));
  const [erased, setErased] = useState(false);
  useEffect(() => {
    if (error.code === "bad_token") forgetToken(me);
  }, []);
  // The notice's link « J’ai un code » leads to this very page.
  useEvent(window, "hashchange", () => location.reload());
  if (erased) return <Farewell title={ERASED} />;
  if (error.code !== "banned" || !me.token) return <ErrorNotice error={error} />;
  return (
    <BannedNotice>
      <DataButtons me={me} onErased={() => setErased(true)}>
        {/* The ban is one player's, and must not shut out the others who share the device. */}
        {otherPlayers(me).length > 0 && <SwitchPlayerButton me={me} class="button" />}
      </DataButtons>
    </BannedNotice>
  );
}

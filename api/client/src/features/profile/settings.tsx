// What a player sets or undoes from their profile: sounds, presence, devices and data.
import { dateAndTime } from "../../game/french/dates";
import { sortedBy } from "../../game/sorted";
import { type Channel, isOn, turn } from "../../round/play/feedback";
import { SwitchPlayerButton } from "../../round/players/nickname";
import type { TokenHolder } from "../../server/guest";
import type { Device } from "../../server/protocol";
import { request } from "../../server/request";
import { useMe } from "../../site/signed-in";
import { ActionButton, download } from "../../ui/buttons";
import { Confirm, DialogButton } from "../../ui/dialog";
import { Panel, type Parent } from "../../ui/parts";
import { leave } from "./account";
import { RecoveryButton } from "./codes";

export function FeedbackSettings() {
  const checkbox = (channel: Channel, label: string) => (
    <label>
      <input
        type="checkbox"
        checked={isOn(channel)}
        onChange={({ currentTarget }) => void turn(channel, currentTarget.checked)}
      />
      {label}
    </label>
  );
  return (
    <Panel class="feedback-settings" title="Pendant une manche">
      <p class="remark">
        Pour chaque lettre, chaque verdict et les dernières secondes, sur cet appareil.
      </p>
      {checkbox("sound", "Sons")}
      {"vibrate" in navigator && checkbox("vibration", "Vibrations")}
    </Panel>
  );
}

export function PresenceSettings({ hidden }: { hidden: boolean }) {
  return (
    <Panel class="presence" title="Ta présence">
      <p class="remark" aria-live="polite">
        {hidden
          ? "Ceux qui te suivent ne voient pas quand tu es dans l’arène. Tes scores restent publics."
          : "Ceux qui te suivent voient quand tu es dans l’arène."}
      </p>
      <div class="actions">
        <ActionButton act={() => request("PUT /me/presence", { body: { hidden: !hidden } })}>
          {hidden ? "Montrer" : "Cacher"} ma présence
        </ActionButton>
      </div>
      <a class="more-link" href="/classement/suivis">
        Les joueurs que tu suis
      </a>
    </Panel>
  );
}

export function SharedDevice({ onSignedOut }: { onSignedOut: () => void }) {
  const me = useMe();
  const signOut = () => leave("DELETE /session", me, onSignedOut);
  return (
    <Panel class="shared-device" title="Sur cet appareil">
      <p class="remark">
        À plusieurs, chacun garde ici son profil. Sur un appareil emprunté, déconnecte-toi.
      </p>
      <div class="actions">
        <SwitchPlayerButton me={me} class="button" />
        <DialogButton label="Me déconnecter">
          <Confirm
            title="Te déconnecter d’ici ?"
            confirmLabel="Déconnecter"
            destructive
            act={signOut}
          >
            <p>
              Ton profil n’est pas effacé. Mais s’il n’est ouvert sur aucun autre appareil, seul un
              code de récupération te le rendra.
            </p>
            <RecoveryButton />
          </Confirm>
        </DialogButton>
      </div>
    </Panel>
  );
}

/** Lists the browsers where this profile is open, and lets the player sign the others out. */
export function Devices({ of }: { of: readonly Device[] }) {
  return (
    <Panel class="devices" title="Tes appareils">
      <ul>{sortedBy(of, ({ current }) => (current ? 0 : 1)).map(deviceRow)}</ul>
    </Panel>
  );
}

function deviceRow({ device_id, label, current, seen_at, created_at }: Device) {
  const [name, at] = [label ?? "Navigateur inconnu", seen_at ?? created_at];
  const seen = at === null ? "Pas vu depuis longtemps" : `Vu le ${dateAndTime(at)}`;
  const signOut = () => request("DELETE /me/devices/{device_id}", { device_id });
  return (
    <li key={device_id}>
      <p>
        <b>{name}</b> <small>{current ? "Cet appareil" : seen}</small>
      </p>
      {!current && (
        <DialogButton class="text-button" aria-label={`Déconnecter ${name}`} label="Déconnecter">
          <Confirm
            title="Déconnecter cet appareil ?"
            confirmLabel="Déconnecter"
            destructive
            act={signOut}
          >
            <p>
              <b>{name}</b>
              <br />
              {seen}
            </p>
            <p>Il lui faudra un code pour rouvrir ton profil.</p>
          </Confirm>
        </DialogButton>
      )}
    </li>
  );
}

export function DataButtons({
  me,
  onErased,
  children,
}: Parent & { me: TokenHolder; onErased: () => void }) {
  const erase = () => leave("DELETE /me", me, onErased);
  return (
    <div class="actions">
      <ActionButton act={download("GET /me/export", {}, "chasse-aux-mots.json")}>
        Télécharger
      </ActionButton>
      <DialogButton label="Tout effacer">
        <Confirm title="Effacer ton profil ?" confirmLabel="Effacer" destructive act={erase}>
          <p>
            Tu perds ton pseudo, ta série et ton parcours, sur tous tes appareils et pour de bon.
          </p>
          <p>Tes anciens scores restent dans les classements, sous le nom « Joueur anonyme ».</p>
        </Confirm>
      </DialogButton>
      {children}
    </div>
  );
}

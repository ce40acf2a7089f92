// What the host sets between rounds. Each change is saved at once.
import { useState } from "preact/hooks";

import { clubPage } from "../../../game/urls";
import type { BigScreen, Configure } from "../../../server/protocol";
import type { Refusal, Reply } from "../../../server/reply";
import { publicLink } from "../../../site/facts";
import { ShareButton } from "../../../ui/buttons";
import { Problem } from "../../../ui/dialog";
import { Toggle } from "../../../ui/fields";
import { Fold, Panel } from "../../../ui/parts";
import { ScheduleButton } from "../club/schedule";
import { useRoom } from "../in-room";
import { OptionFields, optionsSummary } from "../options";

/** Shows each change until it is answered, so that an older update flips no switch back. */
function useSettings<T extends object, Change extends object>(
  saved: T,
  save: (change: Change) => Promise<Reply<unknown>>,
) {
  const [unanswered, setUnanswered] = useState<readonly Change[]>([]);
  const [error, setError] = useState<Refusal | null>(null);
  function change(choice: Change): void {
    setUnanswered((all) => [...all, choice]);
    void save(choice).then((reply) => {
      setUnanswered((all) => all.filter((each) => each !== choice));
      setError(reply.ok ? null : reply.error);
    });
  }
  return { shown: Object.assign({}, saved, ...unanswered) as T, change, error };
}

export function SettingsPanel() {
  const { room, isCreator, ask } = useRoom();
  const { shown, change, error } = useSettings(room, (choices: Omit<Configure, "code">) =>
    ask("room.configure", choices),
  );
  const clubFields = (
    <>
      <ScheduleButton class="button" />
      {!shown.family && (
        <Toggle
          title="Saison publique"
          effect="Son classement s’ouvre à qui a le lien, sans le code du salon ni les pseudos qu’on y a saisis."
          value={shown.public}
          onChange={(on) => change({ public: on })}
        />
      )}
      {room.club_id && (
        <ShareButton label="Partager la saison" text={publicLink(clubPage(room.club_id))} />
      )}
    </>
  );
  return (
    <Fold
      class="room-settings"
      title="Réglages"
      note={<span class="brief">{optionsSummary(shown)}</span>}
    >
      <OptionFields options={shown} forClub={room.club} {...{ change, isCreator, clubFields }}>
        <Toggle
          title="Verrouiller le salon"
          effect="Plus personne ne peut entrer, même avec le code."
          value={shown.locked}
          onChange={(locked) => change({ locked })}
        />
      </OptionFields>
      <Problem error={error} />
    </Fold>
  );
}

/** Lets the host say which of the big screens that other browsers have opened is theirs. */
export function ScreenTrustPanel() {
  const screens = useRoom().room.other_screens;
  return (
    screens.length > 0 && (
      <Panel class="screen-trust" title="Grand écran">
        <p class="remark">Chaque écran affiche son numéro, en haut. Ne confirme que le tien.</p>
        <div class="room-options">
          {screens.map((screen) => (
            <TrustToggle key={screen.player_id} screen={screen} />
          ))}
        </div>
      </Panel>
    )
  );
}

function TrustToggle({ screen }: { screen: BigScreen }) {
  const { ask } = useRoom();
  const { shown, change } = useSettings(screen, ({ trusted }: { trusted: boolean }) =>
    ask("room.trust_screen", { player_id: screen.player_id, trusted }),
  );
  return (
    <Toggle
      title={`L’écran ${screen.number} est le mien`}
      effect="Il mène le décompte, et les joueurs attendent son podium."
      value={shown.trusted}
      onChange={(trusted) => change({ trusted })}
    />
  );
}

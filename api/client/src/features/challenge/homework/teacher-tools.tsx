// What a teacher can change in their homework.
import { useState } from "preact/hooks";

import { dayInParis } from "../../../game/french/dates";
import { isolatedName, Name } from "../../../round/players/names";
import { NicknameDialog } from "../../../round/players/nickname";
import type { Challenge, Player } from "../../../server/protocol";
import { request } from "../../../server/request";
import { ActionButton } from "../../../ui/buttons";
import { Confirm, DialogButton } from "../../../ui/dialog";
import { Icon } from "../../../ui/icons";
import { Panel } from "../../../ui/parts";
import { DAYS, DeadlineField } from "./set-homework";

export function DeadlineButton({ of: { code, ends_at } }: { of: Challenge }) {
  const [days, setDays] = useState(0);
  const sooner = DAYS.filter((each) => !each || dayInParis(Date.now(), each) < dayInParis(ends_at));
  const chosen = sooner.includes(days) ? days : 0;
  return (
    <DialogButton label="Avancer la date limite">
      <Confirm
        title="Avancer la date limite"
        confirmLabel="Avancer"
        act={() => request("PATCH /challenges/{code}", { code, body: { days: chosen } })}
      >
        <DeadlineField among={sooner} value={chosen} onChange={setDays} />
        <p>
          Ensuite, plus personne ne pourra jouer, et qui a le lien verra la solution et les
          résultats. On ne peut pas la repousser.
        </p>
      </Confirm>
    </DialogButton>
  );
}

const PUPIL = "/challenges/{code}/players/{player_id}";

/** The last cell of a pupil's row. */
export function PupilButtons({ code, pupil }: { code: string; pupil: Player }) {
  const [about, who] = [{ code, player_id: pupil.player_id }, isolatedName(pupil)];
  const named = (title: string) => ({ class: "", title, "aria-label": `${title} ${who}` });
  return (
    <td>
      <span class="pupil-tools">
        <DialogButton {...named("Renommer")} label={<Icon name="pencil" />}>
          <NicknameDialog
            title="Son nom dans ce devoir"
            current={pupil.nickname}
            save={(nickname) => request(`PUT ${PUPIL}`, { ...about, body: { nickname } })}
          />
        </DialogButton>
        <DialogButton {...named("Retirer")} label={<Icon name="cross" />}>
          <Confirm
            title={`Retirer ${who} ?`}
            confirmLabel="Retirer"
            destructive
            act={() => request(`DELETE ${PUPIL}`, about)}
          >
            <p>Son essai ne comptera plus. Tu pourras annuler avec « Réadmettre ».</p>
          </Confirm>
        </DialogButton>
      </span>
    </td>
  );
}

export function RemovedPupils({ of: { code, removed } }: { of: Challenge }) {
  return (
    <Panel class="removed-pupils" title="Retirés du devoir">
      {removed.map((pupil) => (
        <p key={pupil.player_id}>
          <Name of={pupil} among={removed} />
          <ActionButton
            class="button small"
            act={() => request(`POST ${PUPIL}/readmit`, { code, player_id: pupil.player_id })}
          >
            Réadmettre
          </ActionButton>
        </p>
      ))}
    </Panel>
  );
}

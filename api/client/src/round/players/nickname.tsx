// Changing one's nickname, and « Changer de joueur » on a device that several people share.
import { useState } from "preact/hooks";

import { type DevicePlayer, handOver, lastCalled, otherPlayers } from "../../server/device-players";
import { setNickname } from "../../server/guest";
import type { Player } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { request } from "../../server/request";
import { useMe } from "../../site/signed-in";
import { ActionButton } from "../../ui/buttons";
import { Confirm, DialogButton, DialogField, type DialogProps } from "../../ui/dialog";
import { Icon } from "../../ui/icons";
import { Spoken } from "../../ui/parts";
import { Avatar, Name } from "./names";

type Save = (nickname: string) => Promise<Reply<unknown>>;

async function renameMe(nickname: string): Promise<Reply<Player>> {
  const reply = await request("PATCH /me", { body: { nickname } });
  if (reply.ok) setNickname(reply.nickname);
  return reply;
}

/** A player's name, as a button that lets them change it. By default, their public nickname. */
export function NicknameButton(props: { of?: Player; title?: string; save?: Save }) {
  const me = useMe();
  const { of = me, title = "Ton pseudo", save = renameMe } = props;
  const label = (
    <>
      <Avatar of={of} />
      <Name of={of} />
      <Icon name="pencil" />
      <Spoken>Changer de pseudo</Spoken>
    </>
  );
  return (
    <DialogButton class="nickname" label={label}>
      <NicknameDialog title={title} current={of.nickname} save={save} />
    </DialogButton>
  );
}

/** Stays open, showing the server's reason, until a nickname is accepted. */
export function NicknameDialog({
  current,
  save,
  ...dialog
}: DialogProps & { current: string; save: Save }) {
  const [typed, setTyped] = useState(current);
  return (
    <Confirm {...dialog} confirmLabel="Enregistrer" act={() => save(typed)}>
      <DialogField value={typed} onInput={setTyped} maxLength={24} autocomplete="nickname" />
    </Confirm>
  );
}

export function SwitchPlayerButton({
  me,
  class: kind = "text-button",
}: {
  me: DevicePlayer;
  class?: string;
}) {
  return (
    <DialogButton class={kind} label="Changer de joueur">
      <WhoPlays me={me} />
    </DialogButton>
  );
}

function WhoPlays({ me }: { me: DevicePlayer }) {
  const others = otherPlayers(me).reverse();
  const giveTo = (next?: DevicePlayer) => async () => {
    const reply = await handOver(me, next);
    if (reply.ok) reloadAsAnother();
    return reply;
  };
  return (
    <Confirm title="Qui joue ?" confirmLabel="Nouveau joueur" act={giveTo()}>
      <p>
        <bdi>{lastCalled(me) ?? me.nickname}</bdi> garde ses résultats, et pourra revenir sur cet
        appareil par le même bouton.
      </p>
      {others.length > 0 && (
        <div class="who-plays">
          {others.map((other) => (
            <ActionButton act={giveTo(other)}>
              <bdi>{other.called ?? other.nickname}</bdi>
              {other.called && (
                <small>
                  <bdi>{other.nickname}</bdi>
                </small>
              )}
            </ActionButton>
          ))}
        </div>
      )}
    </Confirm>
  );
}

/** What the tab remembers, such as the results that are open, was the earlier player's. */
export function reloadAsAnother(): void {
  history.replaceState(null, "");
  try {
    sessionStorage.clear();
  } finally {
    location.reload();
  }
}

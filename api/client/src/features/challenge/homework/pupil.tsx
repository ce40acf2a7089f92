// What a shared grid's page adds when the grid is a homework.
import { useState } from "preact/hooks";

import { dateAndTime } from "../../../game/french/dates";
import { homeworkPage } from "../../../game/urls";
import { hiddenWords } from "../../../round/lists/weeks-words";
import { SwitchPlayerButton } from "../../../round/players/nickname";
import { keepPlayer, lastCalled } from "../../../server/device-players";
import type { Challenge } from "../../../server/protocol";
import type { Reply } from "../../../server/reply";
import { useMe } from "../../../site/signed-in";
import { useAction } from "../../../ui/action";
import { Problem } from "../../../ui/dialog";

/** Asks for the pupil's name, which stays in this homework, and starts their attempt. */
export function PupilForm({ start }: { start: (nickname: string) => Promise<Reply<unknown>> }) {
  const me = useMe();
  const [name, setName] = useState(lastCalled(me) ?? "");
  const { run, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    void run(() => start(name)).then((started) => started && keepPlayer(me, name));
  }
  return (
    <form class="pupil-form" onSubmit={submit}>
      <label>
        <b>Ton prénom</b>
        <input
          required
          maxLength={24}
          autocomplete="off"
          spellcheck={false}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <p class="remark">Il ne s’affiche que dans ce devoir.</p>
      <Problem error={error} />
      <button class="button primary large" aria-disabled={busy}>
        Relever le défi
      </button>
      <SwitchPlayerButton me={me} />
    </form>
  );
}

/** On an attempt's results, for the next person who opens the link on this device. */
export function PlayedBy({ nickname }: { nickname: string }) {
  return (
    <p class="played-by">
      <span>
        Joué par{" "}
        <b>
          <bdi translate={false}>{nickname}</bdi>
        </b>
        . Pas toi ?
      </span>
      <SwitchPlayerButton me={useMe()} />
    </p>
  );
}

/** Before an attempt: says that the grid hides a list, if it does, and leads its teacher to their table. */
export function HomeworkNote({ of: { code, asked_count, is_teacher } }: { of: Challenge }) {
  return (
    asked_count > 0 && (
      <p class="hidden-words">
        {hiddenWords(asked_count)} {is_teacher && <a href={homeworkPage(code)}>Qui a joué ?</a>}
      </p>
    )
  );
}

/** Under the score of an attempt that is compared with nobody's. */
export function HandedInNote({ of }: { of: Challenge }) {
  return of.is_teacher ? (
    <section class="panel first-invitation">
      <p>C’est ton devoir : ton essai reste hors classement.</p>
      <a class="button primary" href={homeworkPage(of.code)}>
        Qui a joué ?
      </a>
    </section>
  ) : (
    <section class="panel first-invitation">
      <h2>Devoir rendu</h2>
      {of.me && (
        <p>
          Mots de la semaine : {of.me.asked_found} sur {of.asked_count}.
        </p>
      )}
      <p>Reviens ici après le {dateAndTime(of.ends_at)} pour voir les autres mots.</p>
    </section>
  );
}

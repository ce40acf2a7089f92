// Setting a homework, and finding those that one has set.
import { useState } from "preact/hooks";

import { dayAndMonth, dayInParis, shortDateAndTime } from "../../../game/french/dates";
import { count } from "../../../game/french/numbers";
import { homeworkPage } from "../../../game/urls";
import { type GridSize, LargeGridToggle, WordListField } from "../../../round/lists/list-field";
import { useRead } from "../../../server/cache";
import type { OwnChallenge } from "../../../server/protocol";
import { requestSignedIn } from "../../../server/request";
import { MoreButton } from "../../../ui/buttons";
import { Confirm, DialogButton } from "../../../ui/dialog";
import { type Field, Menu, TextField } from "../../../ui/fields";
import { HistoryRow, Panel } from "../../../ui/parts";

const USUAL_DAYS = 7;
/** From now to the latest deadline. */
export const DAYS = [...Array(31).keys()];

interface Draft {
  readonly words?: readonly string[];
  readonly size?: number;
}

/** Asks for a list and a deadline, opens a shared grid around that list, and goes to its table. */
export function HomeworkButton({
  label = "Donner un devoir",
  ...draft
}: Draft & { label?: string }) {
  return (
    <DialogButton label={label}>
      <HomeworkForm {...draft} />
    </DialogButton>
  );
}

function HomeworkForm(draft: Draft) {
  const [list, setList] = useState(draft.words?.join(", ") ?? "");
  const [size, setSize] = useState<GridSize>(draft.size === 5 ? 5 : 4);
  const [name, setName] = useState("");
  const [days, setDays] = useState(USUAL_DAYS);

  async function open() {
    const opened = await requestSignedIn("POST /challenges", {
      body: { words: [list], name, days, size },
    });
    if (opened.ok) location.assign(homeworkPage(opened.code));
    return opened;
  }
  return (
    <Confirm title="Un devoir à la maison" confirmLabel="Créer le devoir" act={open}>
      <WordListField value={list} onChange={setList} />
      <LargeGridToggle value={size} onChange={setSize} />
      <TextField
        title="Nom"
        maxLength={40}
        placeholder="CE2, semaine 12"
        value={name}
        onChange={setName}
      />
      <DeadlineField among={DAYS.slice(1)} value={days} onChange={setDays} />
    </Confirm>
  );
}

/** A choice among these numbers of days from now, each with the date on which it ends. */
export function DeadlineField(props: Field<number> & { among: readonly number[] }) {
  const label = (days: number) =>
    days === 0
      ? "Clore maintenant"
      : `${count(days, "jour")} (${dayAndMonth(dayInParis(Date.now(), days))})`;
  return <Menu title="Délai" label={label} {...props} />;
}

/** All the homework that the player has set, if there is any. It goes inside `SignedIn`. */
export function OwnHomework() {
  const read = useRead("GET /me/challenges", { homework: true });
  const own = read.pages.flatMap(({ challenges }) => challenges);
  const row = ({ code, name, ends_at, asked_count, players }: OwnChallenge) => (
    <HistoryRow
      key={code}
      href={homeworkPage(code)}
      what={[
        name ?? `Liste de ${count(asked_count, "mot")}`,
        `Jusqu’au ${shortDateAndTime(ends_at)}`,
      ]}
      how={[count(players, "joueur"), code]}
    />
  );
  return (
    own.length > 0 && (
      <Panel title="Mes devoirs">
        <ol class="history-list">{own.map(row)}</ol>
        <MoreButton read={read} />
      </Panel>
    )
  );
}

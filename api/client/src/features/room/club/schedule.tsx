// How a host sets the time of the next match, or calls it off.
import { useState } from "preact/hooks";

import { dayAndTime, hourInParis } from "../../../game/french/dates";
import { count } from "../../../game/french/numbers";
import { useLive } from "../../../site/live";
import { Confirm, DialogButton } from "../../../ui/dialog";
import { Toggle } from "../../../ui/fields";
import { useRoom } from "../in-room";

const HOUR_MS = 3_600_000;
const NO_TIME = {
  ok: false,
  error: { code: "bad_request", message: "Choisis un jour et une heure." },
} as const;

export function ScheduleButton({ class: kind }: { class: string }) {
  const isSet = useRoom().room.calendar.starts_at !== null;
  return (
    <DialogButton class={kind} label={isSet ? "Changer la date" : "Programmer un match"}>
      <ScheduleDialog />
    </DialogButton>
  );
}

/** What a `datetime-local` field holds: the visitor's own time, which Swedish writes year first. */
const fieldValue = (at: number) => new Date(at).toLocaleString("sv").replace(" ", "T").slice(0, 16);

function ScheduleDialog() {
  const { room, ask } = useRoom();
  const { calendar } = room;
  const now = useLive().clock.now();
  const nextHour = Math.ceil(now / HOUR_MS) * HOUR_MS;
  const [typed, setTyped] = useState(fieldValue(calendar.starts_at ?? nextHour));
  const [weekly, setWeekly] = useState(calendar.weekly);
  const starts_at = new Date(typed).getTime() || null;
  const inParis = starts_at && hourInParis(starts_at);
  return (
    <Confirm
      class="schedule"
      title="Le prochain match"
      confirmLabel="Programmer"
      act={async () => (starts_at ? ask("room.schedule", { starts_at, weekly }) : NO_TIME)}
    >
      <p>
        Il se joue en {count(calendar.rounds, "manche")}. Il commence et se déroule tout seul, même
        sans toi.
      </p>
      <input
        type="datetime-local"
        aria-label="Jour et heure"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {/* The field is written in the browser's language, which may put the month first. */}
      <p class="remark" role="status">
        {starts_at && `Ce sera ${dayAndTime(starts_at, now)}`}
        {inParis && ` chez toi, soit ${inParis}`}
        {starts_at && "."}
        {inParis && weekly && " Les semaines suivantes gardent l’heure de Paris."}
      </p>
      <Toggle
        title="Chaque semaine"
        effect="Le même jour, à la même heure."
        value={weekly}
        onChange={setWeekly}
      />
    </Confirm>
  );
}

export function CallOffButton() {
  const { room, ask } = useRoom();
  const { weekly, running } = room.calendar;
  return (
    <DialogButton class="text-button" label="Annuler le match">
      <Confirm
        title="Vider le calendrier ?"
        confirmLabel="Vider le calendrier"
        destructive
        act={() => ask("room.schedule", { starts_at: null })}
      >
        <p>
          {weekly ? "Aucun des matchs prévus n’aura lieu." : "Le match prévu n’aura pas lieu."}
          {running && " Le match en cours ira à son terme."}
          {weekly && " Pour sauter une seule semaine, change plutôt la date."}
        </p>
      </Confirm>
    </DialogButton>
  );
}

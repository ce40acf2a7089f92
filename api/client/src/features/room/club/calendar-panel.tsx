// A club in its lobby: the next match, what became of the last, and the way to the season.
import { seasonPage } from "../../../game/urls";
import { useRead } from "../../../server/cache";
import { calendarLink, publicLink } from "../../../site/facts";
import { ShareButton } from "../../../ui/buttons";
import { Dialog, DialogButton } from "../../../ui/dialog";
import { Loaded } from "../../../ui/notice";
import { Panel } from "../../../ui/parts";
import { useRoom } from "../in-room";
import { NextMatch } from "./next-match";
import { isRunningByItself } from "./next-start";
import { CallOffButton, ScheduleButton } from "./schedule";
import { noticeText } from "./wording";

export function CalendarPanel() {
  const { room, isHost } = useRoom();
  const { calendar, club, code } = room;
  const isSet = calendar.starts_at !== null;
  // During a match, the one after it would only be in the way.
  if (!club || isRunningByItself(room)) return <CalendarNotice />;
  return (
    <Panel class="club-calendar" title="Prochain match">
      {isSet ? <NextMatch of={calendar} /> : <p>Rien n’est programmé pour l’instant.</p>}
      <CalendarNotice />
      <div class="actions pairs">
        {isSet && (
          <DialogButton label="Ajouter à l’agenda">
            <AgendaDialog code={code} />
          </DialogButton>
        )}
        {isHost && !isSet && <ScheduleButton class="button" />}
        <a class="button" href={seasonPage(code)} target="_blank">
          {room.public ? "Saison publique" : "La saison"}
        </a>
      </div>
      {isHost && isSet && (
        <div class="host-buttons">
          <ScheduleButton class="text-button" />
          <CallOffButton />
        </div>
      )}
    </Panel>
  );
}

/** Says so if the latest scheduled match began late, was cut short or was called off. */
export function CalendarNotice() {
  const { notice } = useRoom().room.calendar;
  return notice && <p class="calendar-notice">{noticeText(notice, Date.now())}</p>;
}

function AgendaDialog({ code }: { code: string }) {
  const read = useRead("GET /rooms/{code}/calendar", { code }, { fresh: "told" });
  return (
    <Dialog title="Dans ton agenda">
      <Loaded read={read} inline>
        {({ path }) => (
          <>
            <a class="button primary" href={calendarLink(path)}>
              Ouvrir le calendrier
            </a>
            <p>
              Pour que ton agenda suive les changements de date, abonne-le à l’adresse du
              calendrier. Garde-la pour toi : elle contient le code du salon.
            </p>
            <ShareButton label="Copier l’adresse" text={publicLink(path)} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

// A room on a big screen: who has joined, the running round, then its words one by one.
import { useLayoutEffect, useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { namedTeams } from "../../../game/teams";
import { roomPage } from "../../../game/urls";
import { Board } from "../../../round/board/board";
import { hiddenWords } from "../../../round/lists/weeks-words";
import { roundLabel } from "../../../round/match/wording";
import { Leaderboard, liveTitle } from "../../../round/play/leaderboard";
import type { Play } from "../../../round/play/play";
import type { Round } from "../../../server/protocol";
import { siteAddress } from "../../../site/facts";
import { classes, useEvent } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { useRootClass } from "../../../ui/outside";
import type { Parent } from "../../../ui/parts";
import { useIsGathering } from "../club/next-start";
import { MISHAPS } from "../club/wording";
import { CodeDice, LoopbackWarning, QrCode } from "../code";
import { useAskedNames } from "../hosting/name-approval";
import { Countdown, needsSummary, ProjectedProgress, useWatched } from "../hosting/progress";
import { useRoom } from "../in-room";
import { matchStatus, nextMatch } from "../match/wording";
import { optionsSummary } from "../options";
import { StartButtons } from "../start";
import { Lineup, TeamsOnScreen } from "../teams/on-screen";
import { AfterRound } from "./after-round";
import { AllMembers, Shortcut } from "./parts";

const joinAddress = () => `${siteAddress().host}/salon`;

export function BigScreen() {
  const { room, session } = useRoom();
  const play = session.current.play.value;
  const last = useIsGathering() ? null : session.last.value;
  useLayoutEffect(keepAwake, []);
  // The browser releases the wake lock each time the page is hidden.
  useEvent(document, "visibilitychange", keepAwake);
  return (
    <>
      {/* During a round, a name leaves the rules no room. After it, they are the next round's. */}
      <Banner withRules={play ? !room.name : !last} withCode={!!(play ?? last)} />
      {play && <LiveRound key={play.round.round_id} play={play} />}
      {!play && (last ? <AfterRound key={last.round_id} last={last} /> : <JoinScreen />)}
    </>
  );
}

/** Keeps the display on, since nobody touches it during play. A refusal is ignored. */
function keepAwake(): void {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request().catch(() => null);
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

function Banner({ withRules, withCode }: { withRules: boolean; withCode: boolean }) {
  const { room, me } = useRoom();
  const own = room.other_screens.find(({ player_id }) => player_id === me.player_id);
  const isGathering = useIsGathering();
  const notice = !isGathering && room.calendar.notice;
  const stage =
    room.match_rounds && !isGathering
      ? roundLabel(room.match_rounds, room.match_length)
      : matchStatus(isGathering ? nextMatch(room) : room);
  return (
    <div class="banner">
      <p>
        <b>{stage || "Chasse aux mots"}</b>
        <bdi>{room.name}</bdi>
        {withRules && <span>{optionsSummary(room)}</span>}
      </p>
      {notice && <p class="screen-number">{MISHAPS[notice.kind]}</p>}
      {own?.trusted === false && (
        <p class="screen-number">Écran {own.number}, à confirmer par l’hôte</p>
      )}
      {room.locked && (
        <p>
          <Icon name="lock" />
          Salon verrouillé
        </p>
      )}
      {!room.locked && withCode && (
        <p class="banner-join" translate={false}>
          {joinAddress()}
          <b>{room.code}</b>
        </p>
      )}
      {/* eslint-disable-next-line compat/compat -- Where it is missing, so is the button. */}
      {document.fullscreenEnabled && (
        <Shortcut press="F" act={toggleFullScreen}>
          Plein écran
        </Shortcut>
      )}
    </div>
  );
}

function JoinScreen() {
  const { code, teams } = useRoom().room;
  const waiting = useAskedNames().length;
  // Browsers let a page keep the display on only over HTTPS, or on the server's own machine.
  const maySleep = !("wakeLock" in navigator);
  return (
    <div class="view join-screen">
      <section class={classes("join-instructions", (maySleep || waiting > 0) && "with-notes")}>
        <QrCode code={code} />
        <h2>
          Scanne, ou tape ce code sur <b translate={false}>{joinAddress()}</b>
        </h2>
        <CodeDice code={code} />
        <LoopbackWarning />
        {maySleep && (
          <p class="sleep-warning">Désactive la mise en veille de cet écran pour la partie.</p>
        )}
        {waiting > 0 && (
          <a class="approval-reminder" href={roomPage(code)} target="_blank">
            {count(waiting, "pseudo")} à valider, à l’abri des regards
          </a>
        )}
      </section>
      {teams ? <Lineup /> : <AllMembers />}
      <StartButtons />
    </div>
  );
}

/** The grid, the timer and the scores, but no word. */
function LiveRound({ play: { round, grid, leaderboard } }: { play: Play }) {
  const { room, isHost } = useRoom();
  useRootClass("showing-round");
  const teams = namedTeams(leaderboard.value?.teams ?? [], room.members);
  const scores = room.teams ? (
    <TeamsOnScreen title={liveTitle(round)} of={teams} width="medium" />
  ) : (
    <Leaderboard title={liveTitle(round)} top={leaderboard.value?.top ?? []} own={null} />
  );
  return (
    <div class="view live">
      <Board grid={grid} />
      <Countdown round={round} />
      <div class="live-panels">
        {round.asked_count > 0 && <p class="hidden-words">{hiddenWords(round.asked_count)}</p>}
        {isHost && !room.host_plays ? <OrProgress round={round}>{scores}</OrProgress> : scores}
      </div>
    </div>
  );
}

/** The whole class sees this screen, so who is stuck is named only when the host asks. */
function OrProgress({ round, children }: Parent & { round: Round }) {
  const watched = useWatched(round);
  const [asked, setAsked] = useState(false);
  return (
    <>
      {asked ? <ProjectedProgress watched={watched} /> : children}
      <Shortcut press="S" act={() => setAsked(!asked)}>
        Suivi : {needsSummary(watched)}
      </Shortcut>
    </>
  );
}

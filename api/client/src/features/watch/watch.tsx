// The arena as a watcher sees it: a round, its count, then its best moments until the next.
import { count, minutesAndSeconds } from "../../game/french/numbers";
import { Grid } from "../../game/grid";
import { replayPage } from "../../game/urls";
import { Board } from "../../round/board/board";
import { countPeople, needsHares } from "../../round/hares/rivals";
import { Leaderboard } from "../../round/play/leaderboard";
import { StatusBar } from "../../round/play/status-bar";
import { TournamentCeremony } from "../../round/tournament/overall";
import type { LiveArena, LiveRound, Recap } from "../../server/protocol";
import { siteAddress } from "../../site/facts";
import { useLast, useSecondsLeft } from "../../ui/hooks";
import { Loaded, Notice, Waiting } from "../../ui/notice";
import { useRootClass } from "../../ui/outside";
import { Highlights, useShownHighlight } from "./highlights";
import { useLiveArena } from "./live-arena";
import { Standings, WhichTournament } from "./tournament";

interface Watching {
  readonly arena: LiveArena;
  readonly clock: { now(): number };
}

/** `bare` is for a stream or a hall's screen, where nobody can follow a link. */
export function Watch({ bare = false }) {
  const { read, clock } = useLiveArena();
  useRootClass(bare && "bare");
  return (
    <Loaded read={read}>
      {(arena) => (
        <div class="watch">
          <div class="offline" role="alert">
            {read.error && <p>Connexion perdue. On réessaie…</p>}
          </div>
          <WhichTournament arena={arena} />
          <Stage arena={arena} clock={clock} />
          {bare ? <Address /> : <Links recap={arena.recap} />}
        </div>
      )}
    </Loaded>
  );
}

function Stage({ arena, clock }: Watching) {
  const { round, recap, counting } = arena;
  // A round stays on screen while it is counted.
  const last = useLast(round ?? (counting ? undefined : false));
  if (last) return <Running round={last} arena={arena} clock={clock} />;
  if (counting) return <Waiting dice="TOP" title="On compte les points…" text="Un instant." />;
  if (recap) return <Break key={recap.round_id} recap={recap} arena={arena} clock={clock} />;
  return <Notice dice="ZZZ" {...whyNoRound(arena)} />;
}

function Running({ round, arena: { ends_at }, clock }: Watching & { round: LiveRound }) {
  const { grid, starts_at, leaderboard, hares } = round;
  const seconds = useSecondsLeft(ends_at, clock) ?? 0;
  const players = count(leaderboard.players, "joueur");
  return (
    <div class="watch-stage" key={leaderboard.round_id}>
      <StatusBar play={{ round: { starts_at, ends_at } }} seconds={seconds} />
      <Board grid={new Grid(grid)} />
      <div class="watch-panels">
        <Leaderboard
          title={seconds ? `En direct · ${players}` : "On compte les points…"}
          top={leaderboard.top}
          own={null}
          hares={needsHares(countPeople(leaderboard)) ? hares : []}
        />
      </div>
    </div>
  );
}

function Break({ recap, arena, clock }: Watching & { recap: Recap }) {
  const { grid, highlights, overall } = recap;
  const [shown, show] = useShownHighlight(highlights);
  const isCeremony = !!overall?.finished && overall.players > 0;
  return (
    <div class="watch-stage">
      <NextRound arena={arena} clock={clock} />
      {isCeremony ? (
        <TournamentCeremony of={overall} />
      ) : (
        <Board grid={new Grid(grid)} path={shown?.step.path ?? []} tone="accepted" />
      )}
      <div class="watch-panels">
        {!isCeremony && <Highlights of={highlights} shown={shown} show={show} />}
        {overall?.players ? <Standings of={overall} /> : <LastResults of={recap} />}
      </div>
    </div>
  );
}

function LastResults({ of: { players, top } }: { of: Recap }) {
  if (players === 0) return <p class="aside-note">Personne n’a joué cette grille.</p>;
  return (
    <Leaderboard title={`Dernière manche · ${count(players, "joueur")}`} top={top} own={null} />
  );
}

function NextRound({ arena, clock }: Watching) {
  const seconds = useSecondsLeft(arena.next_round_at, clock);
  const { title, text } = whyNoRound(arena);
  return (
    <header class="watch-next">
      {seconds === null ? (
        <>
          <h2>{title}</h2> <p>{text}</p>
        </>
      ) : (
        <h2>
          Prochaine manche dans <span role="timer">{minutesAndSeconds(seconds)}</span>
        </h2>
      )}
    </header>
  );
}

function whyNoRound({ paused, next_round_at }: LiveArena) {
  if (paused) return { title: "L’arène est en pause", text: "Le direct reprendra tout seul." };
  if (next_round_at) return { title: "On secoue les dés…", text: "Une manche va commencer." };
  return { title: "L’arène se repose", text: "Une manche part dès qu’un joueur arrive." };
}

function Address() {
  return (
    <p class="watch-address">
      Viens jouer sur <b>{siteAddress().host}</b>
    </p>
  );
}

function Links({ recap }: { recap: Recap | null }) {
  return (
    <div class="watch-links">
      <a class="button primary" href="/arene">
        Entrer dans l’arène
      </a>
      {!!recap?.players && <a href={replayPage(recap.round_id)}>Revoir la manche</a>}
      <a class="to-big-screen" href="/arene/ecran">
        Grand écran
      </a>
    </div>
  );
}

// What the home page shows of the player, and of the game right now.
import { useMemo, useState } from "preact/hooks";

import { Grid } from "../../game/grid";
import { lastUnlockedLevel, starsWon } from "../../game/journey";
import { playPage } from "../../game/modes";
import { challengePage, homeworkPage } from "../../game/urls";
import { Board } from "../../round/board/board";
import { Avatar } from "../../round/players/names";
import { NicknameButton, SwitchPlayerButton } from "../../round/players/nickname";
import { ChallengeButton } from "../../round/results/buttons";
import { hasUnseenNews, newsText } from "../../round/solo/challenge-news";
import { refresh, useRead } from "../../server/cache";
import { otherPlayers } from "../../server/device-players";
import { guest, savedToken } from "../../server/guest";
import type { Round } from "../../server/protocol";
import { useReloadAfterUpgrade } from "../../site/page";
import { SignedIn, useMe } from "../../site/signed-in";
import { classes, useAfter, useEvent } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { prefersReducedMotion } from "../../ui/motion";
import { PageNote } from "../../ui/notice";
import { Slot, useLinkTarget } from "../../ui/outside";
import { ArenaStatus } from "./arena-status";
import { ClubMatches } from "./club-matches";
import { FollowedOnline } from "./followed-online";

export function Home() {
  useReloadAfterUpgrade(() => true);
  // This page is left open for hours, so its reads do not watch for corrections.
  useEvent(document, "visibilitychange", () => document.hidden || refresh());
  // On an iPhone, the installed app does not share the browser's storage.
  const [isNewApp] = useState(
    () => matchMedia("(display-mode: standalone)").matches && !savedToken(),
  );
  return (
    <>
      {isNewApp && (
        <PageNote>
          Tu jouais déjà dans ton navigateur ? <a href="/profil#code">Retrouve ton profil</a>
        </PageNote>
      )}
      <Slot id="showcase">
        <Demo />
      </Slot>
      <Slot id="arena-status">
        <ArenaStatus />
      </Slot>
      <Modes />
      {/* A failure is ignored here: the arena's page signs in again, and shows the error. */}
      <SignedIn waiting={null} refused={() => null}>
        <Player />
        <Answers />
      </SignedIn>
    </>
  );
}

const GRID = new Grid("CHAS/AUXS/MOTE/JEUX");
const [LETTER_MS, WORD_MS] = [190, 1100];
/** Each word is traced once, letter by letter. */
const DEMO = ["CHASSE", "AUX", "MOTS"].flatMap((key) => {
  const path = GRID.findPath(key);
  const letters = path.map((_, step) => ({ path: path.slice(0, step + 1), ms: LETTER_MS }));
  return [...letters, { path, ms: WORD_MS }];
});

function Demo() {
  const [step, setStep] = useState(prefersReducedMotion() ? Infinity : 0);
  const steps = [{ path: [], ms: WORD_MS / 2 }, ...DEMO];
  const { path, ms } = steps[step] ?? { path: GRID.findPath("CHASSE"), ms: null };
  useAfter(ms, () => setStep(step + 1), [step]);
  return <Board grid={GRID} path={path} tone={ms === WORD_MS ? "accepted" : "traced"} />;
}

function Player() {
  const me = useMe();
  return (
    <Slot id="player">
      Ton pseudo :
      <NicknameButton />
      {otherPlayers(me).length > 0 && <SwitchPlayerButton me={me} />}
    </Slot>
  );
}

/** The player's progress in each mode, and the way back to a round that they left. */
function Modes() {
  const mine = guest.value && {};
  const today = useRead("GET /daily", mine, { fresh: "told" }).data;
  const levels = useRead("GET /journey", mine, { fresh: "told" }).data?.levels ?? [];
  const rounds = useRead("GET /me/open-rounds", mine, { fresh: "told" }).data?.rounds ?? [];
  const open = new Map(rounds.map((round) => [round.mode, round]));
  const [streak, stars, challenge] = [
    today?.streak.current,
    starsWon(levels),
    open.get("challenge"),
  ];
  const daily = today?.attempt ? "Relevé" : streak && "À faire";
  return (
    <>
      <Status
        id="daily"
        open={open.get("daily")}
        text={daily && `${daily} · série : ${streak ?? 0}`}
      />
      <Status
        id="journey"
        open={open.get("journey")}
        text={stars && `Niveau ${lastUnlockedLevel(levels)} · ${stars} ★`}
      />
      <Status id="training" open={open.get("training")} />
      <Slot id="challenge">
        {challenge ? (
          <a class="button" href={playPage(challenge)}>
            Reprendre la grille partagée
          </a>
        ) : (
          <ChallengeButton />
        )}
      </Slot>
    </>
  );
}

/** The last line of a mode's card. With nothing to tell, it is what the server wrote. */
function Status(props: { id: string; open: Round | undefined; text?: string | 0 | undefined }) {
  const { id, open, text } = props;
  const usual = useMemo(() => document.getElementById(`${id}-status`)?.textContent, []);
  useLinkTarget(id, open && playPage(open));
  return (
    <Slot id={`${id}-status`}>
      <b class={classes(open && "under-way")}>{open ? "Reprendre" : text || usual}</b>
    </Slot>
  );
}

const ANSWERS_POLL_MS = 30_000;
const MAX_ANSWERS = 3;

/** The player's next matches, who they follow in the arena, and each shared grid that has news. */
function Answers() {
  const { data } = useRead("GET /me/challenges", {}, { fresh: "told", every: ANSWERS_POLL_MS });
  const answered = data?.challenges.filter(hasUnseenNews).slice(0, MAX_ANSWERS);
  return (
    <Slot id="answers">
      <ClubMatches />
      <FollowedOnline />
      {answered?.map((challenge) => {
        const { code, offer, latest_answer, asked_count } = challenge;
        const friend = offer?.by ?? latest_answer;
        return (
          <a key={code} href={asked_count > 0 ? homeworkPage(code) : challengePage(code)}>
            {friend && <Avatar of={friend} />}
            <span>{newsText(challenge)}</span>
            <Icon name="send" />
          </a>
        );
      })}
    </Slot>
  );
}

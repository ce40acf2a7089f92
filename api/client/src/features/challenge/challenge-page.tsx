// A shared grid's page: the invitation, the reader's one attempt, and then the results.
import { useLayoutEffect } from "preact/hooks";

import { Checklist } from "../../round/lists/weeks-words";
import { PlayScreen } from "../../round/play/play-screen";
import { Avatar, isolatedName } from "../../round/players/names";
import { takeJustOpened } from "../../round/results/buttons";
import { RaceLeaderboard } from "../../round/solo/race";
import type { Solo } from "../../round/solo/solo";
import { FinishButton, SoloRounds, useSolo } from "../../round/solo/solo-rounds";
import { StartScreen } from "../../round/solo/start-screen";
import { type PagedRead, useRead } from "../../server/cache";
import { lastCalled } from "../../server/device-players";
import type { Challenge } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { roundLength } from "../../site/facts";
import { useMe } from "../../site/signed-in";
import { ActionButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Loaded } from "../../ui/notice";
import { ChallengeResults } from "./challenge-results";
import { ComparisonPanel } from "./comparison";
import { HomeworkNote, PupilForm } from "./homework/pupil";
import { CHALLENGE_REFUSALS, ClosedNotice } from "./notices";
import { Challengers, InviteButton, OpenUntil, Signature, useChallenge } from "./parts";

export function ChallengePage({ code }: { code: string }) {
  const solo = useSolo("challenge");
  const read = useChallenge(code);
  const me = useMe();
  const card = useRead("GET /players/{player_id}", { player_id: me.player_id }, { fresh: "fixed" });
  return (
    <Loaded read={read} refusals={CHALLENGE_REFUSALS}>
      {(challenge) => (
        <SoloRounds
          solo={solo}
          resumes={(open) => open.challenge === challenge.code}
          attempt={challenge.attempt}
          playing={(play) => (
            <PlayScreen play={play} controls={<FinishButton solo={solo} play={play} />}>
              <RaceLeaderboard
                play={play}
                title="La course"
                rating={card.data?.rating}
                called={challenge.asked_count > 0 && !challenge.is_teacher && lastCalled(me)}
              />
              <Checklist play={play} />
            </PlayScreen>
          )}
          results={(round) => <ChallengeResults round={round} onOwnPage />}
        >
          {challenge.over || challenge.full ? (
            <Closed challenge={challenge} read={read} />
          ) : (
            <Invitation challenge={challenge} read={read} solo={solo} />
          )}
        </SoloRounds>
      )}
    </Loaded>
  );
}

interface Props {
  readonly challenge: Challenge;
  readonly read: PagedRead<Challenge>;
}

/** Each of these means that the challenge has changed since the page read it. */
const OUTDATED = ["unknown_challenge", "challenge_played", "challenge_over", "challenge_full"];

/** What a link opens on. It may be someone's first sight of the game, so it says how to play. */
function Invitation({ challenge, read, solo }: Props & { solo: Solo }) {
  const me = useMe();
  const { code, creator, name, size } = challenge;
  const isOwn = creator.player_id === me.player_id;
  const isHomework = challenge.asked_count > 0;
  async function start(nickname: string | null = null): Promise<Reply<unknown>> {
    const reply = await solo.start({ code, nickname });
    // After a success, the page reads the challenge again and shows what has become of it.
    return !reply.ok && OUTDATED.includes(reply.error.code) ? { ok: true } : reply;
  }
  // If this fails, the button is there to try again, and to say why.
  useLayoutEffect(() => void (takeJustOpened(code) && start()), []);
  const duel = (
    <div class="duel">
      <Avatar of={creator} />
      <Icon name="bolt" />
      <Avatar of={isOwn ? { ...me, player_id: "", nickname: "" } : me} />
    </div>
  );
  return (
    <StartScreen
      art={duel}
      eyebrow={name ?? (isHomework ? "Devoir à la maison" : "Grille partagée")}
      title={isOwn || isHomework ? "Ta grille t’attend" : `${isolatedName(creator)} te défie !`}
      text={`${size === 5 ? "Vingt-cinq" : "Seize"} lettres, ${roundLength()}. Relie des lettres voisines pour former des mots : les plus longs rapportent gros.`}
    >
      <HomeworkNote of={challenge} />
      {isHomework && !isOwn ? (
        <PupilForm start={start} />
      ) : (
        <ActionButton class="button primary large" act={() => start()}>
          {isOwn ? "Jouer ma grille" : "Relever le défi"}
        </ActionButton>
      )}
      {!isHomework && <Signature />}
      {isOwn && <InviteButton to={challenge} label="Envoyer le lien" />}
      <Challengers read={read} />
      <OpenUntil of={challenge} />
    </StartScreen>
  );
}

function Closed({ challenge, read }: Props) {
  const { code, players, words_open } = challenge;
  const words = useRead(
    "GET /challenges/{code}/words",
    words_open && players > 1 ? { code } : null,
  );
  return (
    <div class="sheet closed-challenge">
      <ClosedNotice of={challenge} />
      <Challengers read={read} />
      {words.data && <ComparisonPanel of={words.data} readerId={null} />}
    </div>
  );
}

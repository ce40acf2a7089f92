import { challengePage } from "../../game/urls";
import { WeeksWordsOf } from "../../round/lists/weeks-words";
import { GridSuspects } from "../../round/players/suspects";
import { ChallengeButton } from "../../round/results/buttons";
import { usualHeadline } from "../../round/results/outcome";
import { ownPicture } from "../../round/results/picture";
import { COUNTING, Report } from "../../round/results/report";
import { hasUnseenNews, newsText } from "../../round/solo/challenge-news";
import { useRead } from "../../server/cache";
import type { Challenge } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { Loaded, PageNote } from "../../ui/notice";
import { ComparisonPanel } from "./comparison";
import { HandedInNote, PlayedBy } from "./homework/pupil";
import { Challengers, InviteButton, OpenUntil, Signature, useChallenge } from "./parts";
import { challengeHeadline } from "./wording";

interface Props {
  readonly round: SettledRound;
  /** On the challenge's page, the player is signed in, and hears of new answers. */
  readonly onOwnPage?: boolean;
}

/** Adds to an attempt's results the link to send and, once friends have played, how they did. */
export function ChallengeResults({ round, onOwnPage }: Props) {
  const [code, settled] = [round.challenge ?? "", { since: round.round_id }];
  const read = useChallenge(code, settled);
  const isCompared = !!read.data && !isHandedIn(read.data) && !awaitsFriends(read.data);
  const words = useRead("GET /challenges/{code}/words", isCompared ? { code } : null, settled);
  const whose = onOwnPage && round.me && <PlayedBy nickname={round.me.nickname} />;
  const picture = ownPicture(round);

  function body(challenge: Challenge) {
    const isHomework = challenge.asked_count > 0;
    if (isHandedIn(challenge)) return <HandedInNote of={challenge} />;
    if (awaitsFriends(challenge))
      return (
        <section class="panel first-invitation">
          <p>Qui fera mieux ? Tes amis joueront la même grille, contre ton fantôme.</p>
          <InviteButton
            to={challenge}
            label="Envoyer le lien"
            class="button primary large"
            picture={picture}
          />
          {onOwnPage && !isHomework && <Signature />}
          <OpenUntil of={challenge} />
        </section>
      );
    return (
      <>
        <WeeksWordsOf round={round} />
        <Challengers read={read} />
        {challenge.rematch && (
          <p class="aside-note">La revanche est lancée, sur la même grille pour tout le monde.</p>
        )}
        <div class="actions">
          <ChallengeButton
            class="button primary"
            {...(!isHomework && { label: "Revanche", rematchOf: code })}
          />
          {!challenge.over && !challenge.full && (
            <InviteButton to={challenge} label="Inviter" picture={picture} />
          )}
        </div>
      </>
    );
  }

  function details(challenge: Challenge) {
    if (!isCompared)
      return !isHandedIn(challenge) && <ChallengeButton label="Défier sur une autre grille" />;
    return (
      <>
        <Loaded read={words} inline>
          {(of) => <ComparisonPanel of={of} readerId={round.me?.player_id ?? null} />}
        </Loaded>
        <OpenUntil of={challenge} />
      </>
    );
  }

  return (
    <Loaded read={read} waiting={COUNTING}>
      {(challenge) => (
        <Report
          round={round}
          headline={(isCompared && challengeHeadline(challenge)) || usualHeadline(round)}
          details={details(challenge)}
        >
          {whose}
          {body(challenge)}
          {challenge.words_open && challenge.creator.player_id === round.me?.player_id && (
            <GridSuspects code={code} players={challenge.players} />
          )}
          {onOwnPage && <NewAnswers of={challenge} />}
        </Report>
      )}
    </Loaded>
  );
}

/** A homework is compared with nobody's before its deadline, and its teacher's attempt never. */
function isHandedIn({ asked_count, is_teacher, words_open }: Challenge): boolean {
  return asked_count > 0 && (is_teacher || !words_open);
}

function awaitsFriends(challenge: Challenge): boolean {
  const { over, full, rematch } = challenge;
  return challengeHeadline(challenge) === null && !over && !full && !rematch;
}

const POLL_MS = 20_000;

/** Tells the reader of a new answer or of a rematch, and leaves their screen as it is. */
function NewAnswers({ of: { code } }: { of: Challenge }) {
  const { data } = useRead("GET /me/challenges", {}, { every: POLL_MS });
  const news = data?.challenges.find(
    (each) => [each.code, each.offer?.of].includes(code) && hasUnseenNews(each),
  );
  return (
    news && (
      <PageNote key={newsText(news)}>
        {newsText(news)} <a href={challengePage(news.code)}>{news.offer ? "Jouer" : "Comparer"}</a>
      </PageNote>
    )
  );
}

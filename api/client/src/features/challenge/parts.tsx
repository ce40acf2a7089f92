// What a challenge's invitation and its results share.
import { useLayoutEffect } from "preact/hooks";

import { dateAndTime } from "../../game/french/dates";
import { count } from "../../game/french/numbers";
import { challengePage, faceToFace, replayPage } from "../../game/urls";
import { CardLink, nameAsText, StandingLine, type StandingProps } from "../../round/players/names";
import { NicknameButton } from "../../round/players/nickname";
import { Ranked } from "../../round/players/ranked";
import { markAnswersSeen } from "../../round/solo/challenge-news";
import { type PagedRead, type ReadOptions, useRead } from "../../server/cache";
import type { Challenge, Challenger } from "../../server/protocol";
import { publicLink } from "../../site/facts";
import { ShareButton, type ShareProps } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Panel } from "../../ui/parts";
import { invitationText } from "./wording";

/** Reads a challenge, whose answers are then no longer news. */
export function useChallenge(code: string, options?: ReadOptions<Challenge>) {
  const read = useRead("GET /challenges/{code}", { code }, options);
  useLayoutEffect(() => read.data && markAnswersSeen(read.data), [read.data]);
  return read;
}

/** Sends the link, with the reader's score if they have one. */
export function InviteButton({ to, ...button }: { to: Challenge } & Omit<ShareProps, "text">) {
  const link = publicLink(challengePage(to.code));
  return <ShareButton {...button} text={invitationText(to.me?.score ?? null, link)} />;
}

/** Says until when friends can play, or why they no longer can. */
export function OpenUntil({ of: { ends_at, over, full } }: { of: Challenge }) {
  const open = `Un essai par personne, jusqu’au ${dateAndTime(ends_at)}.`;
  const closed = over ? "Cette grille est close." : "Cette grille a tous ses joueurs.";
  return <p class="aside-note">{over || full ? closed : open}</p>;
}

/** The nickname that friends will see, which the player may change. */
export function Signature() {
  return (
    <p class="signature">
      Ton pseudo :
      <NicknameButton />
    </p>
  );
}

/** Those who have played, if any. Once their words are open, each has a face à face, or else a replay. */
export function Challengers({ read }: { read: PagedRead<Challenge> }) {
  if (!read.data?.ranking.length) return null;
  const { players, me, asked_count, words_open } = read.data;
  function challenger({ row, among, own }: StandingProps<Challenger>) {
    const name = nameAsText(row, among);
    const isRival = me && !own;
    const label = isRival ? `Face à face avec ${name}` : `Revoir la manche de ${name}`;
    const href = isRival
      ? faceToFace(me.round_id, me.player_id, row.player_id)
      : replayPage(row.round_id);
    const line = <StandingLine {...{ row, among, own }} detail={count(row.words, "mot")} />;
    return (
      <div class="linked-row">
        {/* A homework's names are its own. */}
        {asked_count > 0 ? line : <CardLink to={row}>{line}</CardLink>}
        {words_open && (
          <a href={href} aria-label={label} title={label}>
            <Icon name={isRival ? "versus" : "play"} />
          </a>
        )}
      </div>
    );
  }
  return (
    <Panel class="challengers" title="Classement" note={count(players, "joueur")}>
      <div>
        <Ranked read={read} rowsOf={({ ranking }) => ranking} me={me}>
          {challenger}
        </Ranked>
      </div>
    </Panel>
  );
}

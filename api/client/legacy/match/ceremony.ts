// The end of a match: its winner, its podium and its awards.
import { nameAsText } from "../players/avatar-and-name";
import { podium } from "../results/podium";
import type { RoomSession } from "../room/room-session";
import { matchPage } from "../room/urls";
import type { MatchStandings } from "../server/protocol";
import { html } from "../ui/dom";
import { awardList } from "./awards";
import { followFinalStandings } from "./follow-final-standings";
import { ownFinish } from "./wording";

export function matchHeadline({ standings }: MatchStandings): HTMLElement {
  const [winner, ...tied] = standings.filter(({ rank, total }) => rank === 1 && total > 0);
  if (!winner) return html("h2", {}, "Personne n’a marqué !");
  if (standings.length === 1)
    return html("h2", {}, "Beau match, ", html("bdi", {}, nameAsText(winner)), " !");
  if (tied.length) return html("h2", {}, "Le match finit à égalité !");
  return html("h2", {}, html("bdi", {}, nameAsText(winner, standings)), " gagne le match !");
}

export function matchPodium({ standings }: MatchStandings): HTMLElement | null {
  return podium(standings.map((row) => ({ ...row, score: row.total })));
}

/** The ceremony on a member's page. It is hidden until the big screen, if any, has had its own. */
export function ceremonyPanel(session: RoomSession, signal: AbortSignal): HTMLElement {
  const element = html("section", { class: "panel ceremony", hidden: "" });

  function parts(match: MatchStandings): (HTMLElement | null)[] {
    const { standings } = match;
    const own = standings.find(({ player_id }) => player_id === session.me.player_id);
    const link = {
      class: "more-link",
      href: matchPage(session.code, match.match),
      target: "_blank",
    };
    return [
      matchHeadline(match),
      own ? html("p", {}, ownFinish(own, standings.length)) : null,
      matchPodium(match),
      awardList(match),
      html("a", link, "Tous les résultats du match"),
    ];
  }

  function hideOrShow(): void {
    element.hidden = !element.hasChildNodes() || !!session.room?.revealing;
  }

  function draw(match: MatchStandings | null): void {
    element.replaceChildren(...(match ? parts(match).filter((part) => !!part) : []));
    hideOrShow();
  }

  followFinalStandings(session, draw, signal);
  session.subscribe(hideOrShow, signal);
  return element;
}

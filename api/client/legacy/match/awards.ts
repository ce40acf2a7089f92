import { avatar, name } from "../players/avatar-and-name";
import type { Award, AwardKind, MatchStandings } from "../server/protocol";
import { html } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";
import { awardText } from "./wording";

const ICONS: Record<AwardKind, Icon> = {
  longest_word: "star",
  most_unique: "gem",
  best_progress: "bolt",
};

export function awardList({ awards, standings }: MatchStandings): HTMLElement | null {
  function card(award: Award): HTMLElement {
    const { title, feat } = awardText(award);
    return html(
      "li",
      {},
      html("p", { class: "eyebrow" }, icon(ICONS[award.kind]), title),
      html("p", { class: "award-winner" }, avatar(award), name(award, standings)),
      html("p", {}, feat),
    );
  }
  return awards.length
    ? html("ul", { class: "awards", "aria-label": "Prix" }, ...awards.map(card))
    : null;
}

import { count } from "../french/numbers";
import { wordButton } from "../meanings/word-button";
import { avatar, name, nameAsText } from "../players/avatar-and-name";
import type { ComparedWord, Comparison, Player } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { panel } from "../ui/panel";
import { wordChip } from "../ui/word-chip";
import { whoFoundWhat } from "./who-found-what";

/** Up to this many players, every list starts open, and a shared word shows each of its finders. */
const FEW_PLAYERS = 4;

/** A challenge word by word: what each player alone found, then what several did. */
export function comparisonPanel(comparison: Comparison, readerId: string | null): HTMLElement {
  const { players } = comparison;
  const { alone, shared } = whoFoundWhat(comparison, readerId);
  const lists = alone.map(({ player, words, points }) => {
    const isReader = player.player_id === readerId;
    const who = isReader ? html("span", {}, "toi") : name(player, players);
    const open = isReader || players.length <= FEW_PLAYERS;
    return list(
      [avatar(player), "Rien que", who],
      count(points, "point"),
      words.map((word) => wordButton(word, chip(word))),
      open,
    );
  });
  const together = shared.map((word) => wordButton(word, withFinders(word, players)));
  const open = players.length <= FEW_PLAYERS;
  return panel(
    "comparison",
    "Mot à mot",
    ...lists,
    list(["En commun"], count(shared.length, "mot"), together, open),
  );
}

function list(title: (Node | string)[], total: string, chips: Node[], open: boolean): HTMLElement {
  const details = html(
    "details",
    {},
    html("summary", {}, ...title.flatMap((part) => [part, " "]), html("small", {}, total)),
    html("p", { class: "chips" }, ...(chips.length ? chips : ["Aucun mot."])),
  );
  details.open = open;
  return details;
}

function chip(word: ComparedWord): HTMLElement {
  return wordChip({ ...word, spellings: [word.display] });
}

function withFinders(word: ComparedWord, players: readonly Player[]): HTMLElement {
  const element = chip(word);
  const finders = players.filter(({ player_id }) => word.finders.includes(player_id));
  if (players.length > FEW_PLAYERS) element.append(html("small", {}, ` ×${finders.length}`));
  else if (players.length > 2) {
    const names = finders.map((finder) => nameAsText(finder, players)).join(", ");
    element.append(...finders.map(avatar), screenReaderText(`, par ${names}`));
  }
  return element;
}

import { shortDate } from "../french/dates";
import { count, signed } from "../french/numbers";
import type { Effort } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { type Trend, trendOf } from "./trend";

const BARS = 40;

/** Words and long words a round: their recent averages, and a bar for each of the latest rounds. */
export function trendsPanel(efforts: readonly Effort[]): HTMLElement | false {
  if (efforts.length < 2) return false;
  const words = trendOf(efforts.map((each) => each.words));
  const long = trendOf(efforts.map((each) => each.long_words));
  const against = words.change === null ? "" : `, face aux ${words.rounds} d’avant`;
  return panel(
    "trends",
    "Ta forme",
    html(
      "ul",
      { class: "figures" },
      figure("all", words, "mots par manche"),
      figure("long", long, "de 6 lettres ou plus"),
    ),
    bars(efforts.slice(-BARS)),
    html("p", { class: "remark" }, `Moyennes de tes ${words.rounds} dernières manches${against}.`),
  );
}

function figure(kind: string, { average, change }: Trend, label: string): HTMLElement {
  const badge =
    !!change && html("span", { class: change > 0 ? "change up" : "change" }, signed(change));
  const value = html("b", {}, average.toLocaleString("fr"), " ", badge);
  return html("li", {}, value, " ", html("span", { class: `legend ${kind}` }, label));
}

function bars(efforts: readonly Effort[]): HTMLElement {
  const most = Math.max(1, ...efforts.map(({ words }) => words));
  const drawn = efforts.map(({ words, long_words }) => {
    const bar = html("span", {
      title: `${count(words, "mot")}, dont ${count(long_words, "long")}`,
    });
    bar.style.height = `${(100 * words) / most}%`;
    bar.style.setProperty("--long", `${(100 * long_words) / Math.max(1, words)}%`);
    return bar;
  });
  const label = `Mots par manche : ${efforts.map(({ words }) => words).join(", ")}`;
  const ends = [efforts[0], efforts.at(-1)].map((each) => shortDate(each?.ended_at ?? 0));
  return html(
    "figure",
    { class: "trend-bars" },
    html("div", { role: "img", "aria-label": label }, ...drawn),
    html("figcaption", {}, ...ends.map((date) => html("span", {}, date, " "))),
  );
}

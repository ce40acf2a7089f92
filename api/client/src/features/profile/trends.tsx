// Words and long words a round: their recent averages, and a bar for each of the latest rounds.
import { shortDate } from "../../game/french/dates";
import { count, signed } from "../../game/french/numbers";
import type { Effort } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { Panel } from "../../ui/parts";

const BARS = 40;
const RECENT_ROUNDS = 10;
/** With fewer rounds on each side, a difference is mostly the luck of the grids. */
const FEWEST_TO_COMPARE = 3;

/**
 * The average of the latest `rounds`, and its `change` against as many before those, if there are
 * enough. `values` has one figure a round, oldest first.
 */
export function trendOf(values: readonly number[]) {
  const half = Math.min(RECENT_ROUNDS, Math.floor(values.length / 2));
  if (half < FEWEST_TO_COMPARE)
    return { rounds: values.length, average: rounded(mean(values)), change: null };
  const [before, recent] = [mean(values.slice(-2 * half, -half)), mean(values.slice(-half))];
  return { rounds: half, average: rounded(recent), change: rounded(recent - before) };
}

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;
const rounded = (value: number) => Math.round(10 * value) / 10;

export function Trends({ of }: { of: readonly Effort[] }) {
  const all = trendOf(of.map((each) => each.words));
  const latest = of.slice(-BARS);
  const counts = latest.map(({ words }) => words);
  const bar = ({ words, long_words }: Effort) => (
    <span
      title={`${count(words, "mot")}, dont ${count(long_words, "long")}`}
      style={{
        height: `${(100 * words) / Math.max(1, ...counts)}%`,
        "--long": `${(100 * long_words) / Math.max(1, words)}%`,
      }}
    />
  );
  return (
    <Panel class="trends" title="Ta forme">
      <ul class="figures">
        {figure("all", all, "mots par manche")}
        {figure("long", trendOf(of.map((each) => each.long_words)), "de 6 lettres ou plus")}
      </ul>
      <figure class="trend-bars">
        <div role="img" aria-label={`Mots par manche : ${counts.join(", ")}`}>
          {latest.map(bar)}
        </div>
        <figcaption>
          {[0, -1].map((end) => (
            <span>{shortDate(latest.at(end)?.ended_at ?? 0)} </span>
          ))}
        </figcaption>
      </figure>
      <p class="remark">
        Moyennes de tes {all.rounds} dernières manches
        {all.change !== null && `, face aux ${all.rounds} d’avant`}.
      </p>
    </Panel>
  );
}

function figure(kind: string, { average, change }: ReturnType<typeof trendOf>, label: string) {
  return (
    <li>
      <b>
        {average.toLocaleString("fr")}{" "}
        {!!change && <span class={classes("change", change > 0 && "up")}>{signed(change)}</span>}
      </b>{" "}
      <span class={`legend ${kind}`}>{label}</span>
    </li>
  );
}

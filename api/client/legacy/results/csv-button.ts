import { download } from "../server/download";
import { roundUrl, type SettledRound } from "../server/rounds";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { shareKeyInUrl } from "../ui/urls";

const TABLES = {
  results: { label: "Résultats (CSV)", file: "resultats" },
  replay: { label: "Mot à mot (CSV)", file: "manche" },
};

/** Saves a round's results or its every step, for a spreadsheet. */
export function csvButton({ round_id }: SettledRound, table: keyof typeof TABLES): HTMLElement {
  const { label, file } = TABLES[table];
  const url = roundUrl(round_id, `/${table}.csv`, shareKeyInUrl());
  const save = () => download(url, `${file}-${round_id}.csv`);
  return requestButton("button small", save, icon("download"), label);
}

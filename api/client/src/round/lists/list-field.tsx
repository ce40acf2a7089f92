// The words that someone wants hidden in a grid.
import { useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { useRead } from "../../server/cache";
import type { ListReading } from "../../server/protocol";
import { type Field, Toggle } from "../../ui/fields";
import { useAfter } from "../../ui/hooks";
import type { Parent } from "../../ui/parts";

const ADVICE = "Tape ou colle ta liste telle quelle, jusqu’à 40 mots.";
const TYPING_PAUSE_MS = 400;

/** Shows how the server reads a list as it is typed. A request takes the text whole: `[value]`. */
export function WordListField(props: Field<string> & { advice?: string }) {
  const { value, onChange, advice = ADVICE } = props;
  const [text, setText] = useState(value);
  useAfter(TYPING_PAUSE_MS, () => setText(value), [value]);
  return (
    <div class="word-list-field">
      <label>
        {advice}
        <textarea
          class="field"
          rows={4}
          placeholder="le chat, un chien, la poule"
          autocapitalize="none"
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <div class="list-reading" role="status">
        {text.trim() && <Reading text={text} />}
      </div>
    </div>
  );
}

function Reading({ text }: { text: string }) {
  const options = { fresh: "fixed", keepLast: true } as const;
  const { data, error } = useRead("POST /word-lists", { body: { text } }, options);
  return error ? <p class="problem">{error.message}</p> : data && takenAndLeftOut(data);
}

function takenAndLeftOut({ words, left_out }: ListReading) {
  return (
    <>
      <b>{words.length ? count(words.length, "mot") : "Aucun mot"} à cacher</b>
      <ul class="chips" translate={false}>
        {words.map(({ display }) => (
          <li class="chip">{display}</li>
        ))}
      </ul>
      {left_out.length > 0 && (
        <>
          <b>Mis de côté</b>
          <ul class="left-out">
            {left_out.map(({ text, message }) => (
              <li>
                <q translate={false}>{text}</q> : {message}
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export type GridSize = 4 | 5;

export function LargeGridToggle({ value, onChange }: Field<GridSize>) {
  return (
    <Toggle
      title="Grande grille 5×5"
      effect="Elle loge plus de mots."
      value={value === 5}
      onChange={(large) => onChange(large ? 5 : 4)}
    />
  );
}

/** Names the words of a list that a grid had no room for, if any. Its child offers another grid. */
export function LeftOver({ words, children }: Parent & { words: readonly string[] }) {
  return (
    words.length > 0 && (
      <section class="panel left-over">
        <p>
          <b>Pas de place pour {count(words.length, "mot")} : </b>
          <span translate={false}>{words.join(", ")}</span>.
        </p>
        {children}
      </section>
    )
  );
}

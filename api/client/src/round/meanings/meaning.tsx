// What a word means. The page `/mot/WORD` has the same markup, in `templates/word.html`.
import { quoted } from "../../game/french/verdicts";
import { wordPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Reading, Word } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { Loaded } from "../../ui/notice";

/** The meanings of that spelling come first. */
export function useWord(word: string | null) {
  return useRead("GET /words/{word}", word ? { word } : null, { fresh: "fixed" });
}

const MODEL_WRITTEN = "Définition rédigée par une IA";

/** The first sense of the first reading, for where there is room for no more. */
export function mainSense(word: Word | undefined) {
  const reading = word?.readings[0];
  const definition = word?.definitions.find(({ lemma }) => lemma === reading?.lemma);
  if (!reading || !definition) return null;
  const [first = ""] = definition.senses;
  const sense = definition.model_written ? `${first} (${MODEL_WRITTEN}.)` : first;
  return { sense, reading, isWiktionnaires: !definition.model_written };
}

/** A word's main sense, after its lemma if that is another word. */
export function ShortSense({ of }: { of: string }) {
  const told = mainSense(useWord(of).data);
  return (
    <span class="sense">
      {told && told.reading.lemma !== of && <i>{told.reading.lemma} : </i>}
      {told?.sense}
    </span>
  );
}

export function Credit() {
  return (
    <small>
      Sauf mention contraire, définitions abrégées du Wiktionnaire, sous licence{" "}
      <a href="/credits" target="_blank">
        CC BY-SA 4.0
      </a>
      .
    </small>
  );
}

/** A section for each lemma, and the credit. */
export function Meaning({ of }: { of: string }) {
  return (
    <div class="meaning">
      <Loaded read={useWord(of)} inline waiting={<small>On ouvre le dictionnaire…</small>}>
        {sections}
      </Loaded>
    </div>
  );
}

function sections({ key, verdict, readings, definitions }: Word) {
  if (verdict !== "accepted")
    return (
      <p>
        {quoted(key)} ne compte pas. <a href={wordPage(key)}>Pourquoi ?</a>
      </p>
    );
  function section([lemma, url]: [string, string]) {
    const definition = definitions.find((each) => each.lemma === lemma);
    return (
      <section>
        {readings.filter((each) => each.lemma === lemma).map(readingLine)}
        {definition ? (
          <ol class={classes(definition.senses.length === 1 && "single")}>
            {definition.senses.map((sense) => (
              <li>{sense}</li>
            ))}
          </ol>
        ) : (
          <p>Le jeu n’a pas de définition pour ce mot.</p>
        )}
        {definition?.model_written && <small>{MODEL_WRITTEN}.</small>}
        <a href={url} target="_blank" rel="noreferrer">
          {quoted(lemma)} dans le Wiktionnaire
        </a>
      </section>
    );
  }
  return (
    <>
      {[...new Map(readings.map(({ lemma, url }) => [lemma, url]))].map(section)}
      {definitions.some((each) => !each.model_written) && <Credit />}
    </>
  );
}

/** « turent 3e personne du pluriel, passé simple de taire », or for a lemma « lune nom féminin ». */
function readingLine({ spelling, lemma, form }: Reading) {
  const of = /^[aàâeéèêiîoôuûœ]/.test(lemma) ? " d’" : " de ";
  const grammar =
    spelling === lemma ? (
      form
    ) : (
      <>
        {(form || "forme") + of}
        <i>{lemma}</i>
      </>
    );
  return (
    <p class="reading">
      <b translate={false}>{spelling}</b> {grammar}
    </p>
  );
}

// A worksheet's two pages: the one for the pupils, and the answers.
import { count } from "../../game/french/numbers";
import { Grid } from "../../game/grid";
import { Board } from "../../round/board/board";
import { Words } from "../../round/lists/printed-words";
import { hiddenWords } from "../../round/lists/weeks-words";
import type { MadeWorksheet } from "../../server/protocol";

export type Worksheet = Pick<MadeWorksheet, "grid" | "words" | "asked_words">;

const LINES = 48;

export function PupilsPaper({ grid, words, asked_words }: Worksheet) {
  return (
    <section class="paper">
      <header>
        <h2>Chasse aux mots</h2>
        <p class="blank-line">Prénom :</p>
      </header>
      <div class="paper-grid">
        <Board grid={new Grid(grid)} />
        <div>
          <p>
            <b>Trouve le plus de mots dans cette grille.</b> Elle cache {count(words.length, "mot")}
            , dont {count(words.filter(({ common }) => common).length, "courant")}.
          </p>
          <p>
            Relie des lettres qui se touchent, par un côté ou par un coin. Chaque case sert une fois
            par mot.
          </p>
          <p>
            Un mot a trois lettres au moins. Les pluriels et les verbes conjugués comptent, pas les
            noms propres. Les accents sont libres.
          </p>
          <p>
            3 ou 4 lettres : 1 point. 5 lettres : 2. 6 lettres : 3. 7 lettres : 5. 8 lettres ou
            plus : 11.
          </p>
          {asked_words.length > 0 && (
            <p>
              <b>{hiddenWords(asked_words.length)}</b>
            </p>
          )}
        </div>
      </div>
      <div class="writing-lines">
        {Array.from({ length: LINES }, () => (
          <span />
        ))}
      </div>
      <footer>
        <p class="blank-line">Mots :</p>
        <p class="blank-line">Points :</p>
      </footer>
    </section>
  );
}

export function AnswersPaper({ grid, words, asked_words }: Worksheet) {
  const asked = words.filter(({ key }) => asked_words.includes(key)).map(({ display }) => display);
  const pointsByLength = new Map(words.map(({ key, points }) => [key.length, points]));
  const ofLength = (length: number) =>
    words
      .filter(({ key }) => key.length === length)
      .map(({ display, common }) => (common ? <b>{display}</b> : display));
  // The more there is to list, the smaller the print, so that it all holds on one page.
  const letters = words.reduce((sum, { key }) => sum + key.length + 2, 0);
  return (
    <section class="paper">
      <header class="answers-title">
        <Board grid={new Grid(grid)} />
        <div>
          <h2>Les réponses</h2>
          <p>Les mots courants sont en gras.</p>
          {asked.length > 0 && (
            <p>
              Mots de la semaine : <b translate={false}>{asked.join(", ")}</b>.
            </p>
          )}
        </div>
      </header>
      <div class="answers" style={{ "--crowding": Math.sqrt(letters) }}>
        {[...pointsByLength].map(([length, points]) => (
          <section key={length}>
            <h3>{`${count(length, "lettre")} · ${count(points, "point")}`}</h3>
            <p>
              <Words of={ofLength(length)} />
            </p>
          </section>
        ))}
      </div>
    </section>
  );
}

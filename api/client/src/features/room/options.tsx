// A room's options: in words, and as the fields that set them at its creation and between rounds.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { sortedBy } from "../../game/sorted";
import type { Room, RoomChoices } from "../../server/protocol";
import { roundLength } from "../../site/facts";
import { Choice, Menu, TextField, Toggle } from "../../ui/fields";
import type { Parent } from "../../ui/parts";

export type Options = Pick<Room, keyof RoomChoices>;

const MATCH_LENGTHS = [null, ...Array.from({ length: 20 }, (_, index) => index + 1)];
const TEAM_COUNTS = [0, 2, 3, 4, 5, 6, 7, 8];
const SEATS = [60, 100, 200, 300, 500];
const NAME_POLICIES = { free: "Libres", approved: "À valider", proposed: "Proposés" };
export const NAMING_RULES = {
  free: "Chacun choisit son pseudo.",
  approved: "Un pseudo ne s’affiche qu’une fois validé par l’hôte.",
  proposed: "Le jeu donne un pseudo à chacun.",
};
export const CLASSIC_RULE =
  "Un mot trouvé par plusieurs joueurs est barré : il ne rapporte rien à personne.";

const gridName = (size: number) => `${size}×${size}`;
const duration = (seconds: number) => roundLength(seconds === 180);

/** « 4×4 · 90 secondes · règle classique » */
export function optionsSummary({ size, seconds, classic, teams }: Options): string {
  const rules = [classic && "règle classique", teams && count(teams, "équipe")].filter(Boolean);
  return [gridName(size), duration(seconds), ...rules].join(" · ");
}

interface Props extends Parent {
  readonly options: Options;
  /** It is given only what has changed. */
  readonly change: (choices: RoomChoices) => void;
  /** Only the creator says whether they play. */
  readonly isCreator?: boolean;
  /** Whether a club's settings start unfolded. */
  readonly forClub: boolean;
  /** Those of them that only an open room has. */
  readonly clubFields?: ComponentChildren;
}

export function OptionFields(props: Props) {
  const { options, change, isCreator = true, clubFields, children } = props;
  const [forClub] = useState(props.forClub);
  const [typedName, setTypedName] = useState<string | null>(null);
  // The name counts once it is whole: at Enter, or when its field is left.
  function keepName(): void {
    if (typedName !== null) change({ name: typedName });
    setTypedName(null);
  }
  return (
    <div class="room-options" onChange={keepName}>
      {isCreator && (
        <Toggle
          title="Pour une classe"
          effect="Tu animes sans jouer, dans un salon familial."
          value={!options.host_plays && options.family}
          onChange={(on) => change({ host_plays: !on, family: on })}
        />
      )}
      <TextField
        title="Nom"
        maxLength={40}
        placeholder="5e B, club du jeudi…"
        value={typedName ?? options.name ?? ""}
        onChange={setTypedName}
      />
      <Menu
        title="Match"
        among={MATCH_LENGTHS}
        label={(rounds) => (rounds ? count(rounds, "manche") : "Sans fin")}
        value={options.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <Menu
        title="Équipes"
        among={TEAM_COUNTS}
        label={(teams) => (teams ? count(teams, "équipe") : "Chacun pour soi")}
        value={options.teams}
        onChange={(teams) => change({ teams })}
      />
      <Choice<4 | 5>
        title="Grille"
        among={[4, 5]}
        label={gridName}
        value={options.size === 5 ? 5 : 4}
        onChange={(size) => change({ size })}
      />
      <Choice<90 | 180>
        title="Durée"
        among={[90, 180]}
        label={duration}
        value={options.seconds === 180 ? 180 : 90}
        onChange={(seconds) => change({ seconds })}
      />
      <Toggle
        title="Règle classique"
        effect={CLASSIC_RULE}
        value={options.classic}
        onChange={(classic) => change({ classic })}
      />
      <details class="more-options">
        <summary>Hôte, gros mots et pseudos</summary>
        <div>
          {isCreator && (
            <Toggle
              title="Animer sans jouer"
              effect="Tu suis les joueurs, hors de tout classement."
              value={!options.host_plays}
              onChange={(on) => change({ host_plays: !on })}
            />
          )}
          <Toggle
            title="Salon familial"
            effect="Mots grossiers masqués, pseudos grossiers remplacés, grilles plus faciles."
            value={options.family}
            onChange={(family) => change({ family })}
          />
          <Choice<Options["names"]>
            title="Pseudos"
            among={["free", "approved", "proposed"]}
            label={(policy) => NAME_POLICIES[policy]}
            value={options.names}
            onChange={(names) => change({ names })}
          />
          <p class="remark">{NAMING_RULES[options.names]}</p>
        </div>
      </details>
      <details class="more-options" open={forClub}>
        <summary>Club : places et calendrier</summary>
        <div>
          <Menu
            title="Places"
            among={sortedBy(new Set([...SEATS, options.seats]), Number)}
            label={String}
            value={options.seats}
            onChange={(seats) => change({ seats })}
          />
          <p class="remark">
            Avec plus de 60 places ou un match programmé, le salon est un club : les absents gardent
            leur place, et « Gérer » permet de nommer des co-hôtes.
          </p>
          {clubFields}
        </div>
      </details>
      {children}
    </div>
  );
}

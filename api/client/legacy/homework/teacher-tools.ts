// What a teacher can change in their homework. `done` is called after each change.
import { dayInParis } from "../french/dates";
import { isolatedName } from "../players/avatar-and-name";
import { askNickname } from "../players/nickname-editor";
import { changeHomework } from "../server/challenges";
import type { Challenge, Player } from "../server/protocol";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { deadlineField, MAX_DAYS } from "./deadline-field";

export class TeacherTools {
  readonly #code: string;
  readonly #done: () => void;

  constructor(code: string, done: () => void) {
    this.#code = code;
    this.#done = done;
  }

  deadlineButton({ ends_at }: Challenge): HTMLElement {
    const ask = () => {
      const sooner = [...Array(MAX_DAYS).keys()].filter(
        (days) => days === 0 || dayInParis(Date.now(), days) < dayInParis(ends_at),
      );
      const { select, element } = deadlineField(sooner);
      const effect =
        "Ensuite, plus personne ne pourra jouer, et qui a le lien verra la solution et les résultats. On ne peut pas la repousser.";
      confirm({
        title: "Avancer la date limite",
        body: [element, html("p", {}, effect)],
        confirmLabel: "Avancer",
        act: () => this.#send("PATCH", "", { days: Number(select.value) }),
      });
    };
    return button({ class: "button" }, ask, "Avancer la date limite");
  }

  pupilButtons(pupil: Player): HTMLElement {
    const [path, who] = [`/players/${pupil.player_id}`, isolatedName(pupil)];
    const rename = () =>
      askNickname("Son nom dans ce devoir", pupil.nickname, (nickname) =>
        this.#send("PUT", path, { nickname }),
      );
    const remove = () =>
      confirm({
        title: `Retirer ${who} ?`,
        body: [
          html("p", {}, "Son essai ne comptera plus. Tu pourras annuler avec « Réadmettre »."),
        ],
        confirmLabel: "Retirer",
        destructive: true,
        act: () => this.#send("DELETE", path),
      });
    const named = (title: string) => ({ title, "aria-label": `${title} ${who}` });
    return html(
      "span",
      { class: "pupil-tools" },
      button(named("Renommer"), rename, icon("pencil")),
      button(named("Retirer"), remove, icon("cross")),
    );
  }

  readmitButton({ player_id }: Player): HTMLElement {
    const readmit = () => this.#send("POST", `/players/${player_id}/readmit`);
    return requestButton("button small", readmit, "Réadmettre");
  }

  async #send(method: "POST" | "PUT" | "PATCH" | "DELETE", path: string, body?: object) {
    const reply = await changeHomework(method, this.#code, path, body);
    if (reply.ok) this.#done();
    return reply;
  }
}

// Who does a homework: their name, which is asked first and stays there.
import { switchPlayerButton } from "../players/switch-player";
import { keepPlayer, lastCalled } from "../server/device-players";
import type { Guest } from "../server/guest";
import type { Reply } from "../server/reply";
import { whileBusy } from "../ui/busy-button";
import { html } from "../ui/dom";

export type StartAs = (nickname?: string) => Promise<Reply<unknown>>;

export function pupilForm(me: Guest, start: StartAs): HTMLElement {
  const field = html("input", {
    value: lastCalled(me) ?? "",
    maxlength: 24,
    required: "",
    autocomplete: "off",
    spellcheck: "false",
  });
  const problem = html("p", { class: "problem", role: "alert" });
  const submit = html("button", { class: "button primary large" }, "Relever le défi");
  const form = html(
    "form",
    { class: "pupil-form" },
    html("label", {}, html("b", {}, "Ton prénom"), field),
    html("p", { class: "remark" }, "Il ne s’affiche que dans ce devoir."),
    problem,
    submit,
    switchPlayerButton(me),
  );
  async function begin(): Promise<void> {
    const reply = await whileBusy(submit, () => start(field.value));
    if (reply?.ok) keepPlayer(me, field.value);
    else if (reply) problem.textContent = reply.error.message;
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void begin();
  });
  return form;
}

/** On an attempt's results, for the next person who opens the link on this device. */
export function playedBy(me: Guest, nickname: string): HTMLElement {
  const who = html(
    "span",
    {},
    "Joué par ",
    html("b", {}, html("bdi", {}, nickname)),
    ". Pas toi ?",
  );
  return html("p", { class: "played-by" }, who, switchPlayerButton(me));
}

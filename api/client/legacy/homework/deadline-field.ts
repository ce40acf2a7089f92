import { dayAndMonth, dayInParis } from "../french/dates";
import { count } from "../french/numbers";
import { html } from "../ui/dom";

/** A choice among these numbers of days from now, each with the date on which it ends. */
export function deadlineField(choices: readonly number[]) {
  const label = (days: number) =>
    days === 0
      ? "Clore maintenant"
      : `${count(days, "jour")} (${dayAndMonth(dayInParis(Date.now(), days))})`;
  const options = choices.map((days) => html("option", { value: days }, label(days)));
  const select = html("select", { class: "field" }, ...options);
  return { select, element: html("label", { class: "option" }, html("b", {}, "Délai"), select) };
}

export const MAX_DAYS = 30;

import { type Channel, isOn, turn } from "../feedback/feedback";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";

export function feedbackPanel(): HTMLElement {
  const when = "Pour chaque lettre, chaque verdict et les dernières secondes, sur cet appareil.";
  return panel(
    "feedback-settings",
    "Pendant une manche",
    html("p", { class: "remark" }, when),
    checkbox("sound", "Sons"),
    "vibrate" in navigator && checkbox("vibration", "Vibrations"),
  );
}

function checkbox(channel: Channel, label: string): HTMLElement {
  const box = html("input", { type: "checkbox" });
  box.checked = isOn(channel);
  box.addEventListener("change", () => void turn(channel, box.checked));
  return html("label", {}, box, label);
}

import { dayInReview } from "../daily/day-screen";
import { html, slot } from "../ui/dom";
import { failure, halt } from "../ui/notice";

const screen = slot("screen");
const review = await dayInReview(screen.dataset.day ?? "");
if (review.ok) {
  screen.replaceChildren(review.element);
} else if (["unknown_day", "bad_request"].includes(review.error.code)) {
  const today = html("a", { class: "button primary", href: "/defi" }, "Voir le défi du jour");
  screen.replaceChildren(halt("HEIN", "Défi introuvable", review.error.message, today));
} else {
  screen.replaceChildren(failure(review.error, () => location.reload()));
}

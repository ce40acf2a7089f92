import { Report } from "../results/report";
import { slot } from "../ui/dom";

const screen = slot("screen");
const report = new Report(screen.dataset.roundId ?? "", new AbortController().signal);
screen.replaceChildren(report.element);

import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { look } from "../api";
import { Segments, SPANS } from "../components/segmented-control";
import { live } from "../live/polling";
import { oldestUnsettled, roundsByState } from "../overview/backlog";
import { healthLine } from "../overview/health";
import { history } from "../overview/history-charts";
import { machinery } from "../overview/system-panels";
import type { Overview, Span } from "../protocol";

const spans = new Segments("span", SPANS, "hour");

/** The points keep their span: the address may name another before its answer has come. */
async function load(): Promise<Reply<Overview & { span: Span }>> {
  const span = spans.current;
  const reply = await look<Overview>("/overview", { span });
  return reply.ok ? { ...reply, span } : reply;
}

live(load, (now) => [
  healthLine(now.health),
  roundsByState(now),
  oldestUnsettled(now),
  html("div", { class: "columns" }, machinery(now), history(now.span, now.chart, spans.draw())),
]);

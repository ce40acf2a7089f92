// The page `/ops`: the server's health, its backlog, its processes and its charts.
import type { Dashboard } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { html } from "../../ui/dom";
import { opsGet } from "../api";
import { SegmentedControl, type Span, SPANS } from "../components/segmented-control";
import { pollAndDraw } from "../live/polling";
import { oldestUnsettled, roundsByState } from "../overview/backlog";
import { healthLine } from "../overview/health";
import { historyCharts } from "../overview/history-charts";
import { systemPanels } from "../overview/system-panels";

const spans = new SegmentedControl("span", SPANS, "hour");

/**
 * Returns the span with its points, since the URL may name another span before the answer comes.
 */
async function load(): Promise<Reply<Dashboard & { span: Span }>> {
  const span = spans.current;
  const reply = await opsGet<Dashboard>("/overview", { span });
  return reply.ok ? { ...reply, span } : reply;
}

pollAndDraw(load, (overview) => [
  healthLine(overview.health),
  roundsByState(overview),
  oldestUnsettled(overview),
  html(
    "div",
    { class: "columns" },
    systemPanels(overview),
    historyCharts(overview.span, overview.chart, spans.draw()),
  ),
]);

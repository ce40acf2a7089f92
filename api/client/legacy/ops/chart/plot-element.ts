import uPlot from "uplot";

import { SelfDrawnElement } from "../live/morph";
import type { Chart, ChartData } from "./chart-data";
import { columns, options } from "./uplot-options";

/**
 * Holds one uPlot for as long as the element is in the page. Every refresh makes a new element,
 * which is never attached: `morph` hands its data to the one that is already there.
 */
export class PlotElement extends SelfDrawnElement {
  readonly #chart: Chart;
  #data: ChartData;
  #plot: uPlot | null = null;
  #stopWatching: (() => void) | null = null;

  constructor(chart: Chart, data: ChartData) {
    super();
    this.#chart = chart;
    this.#data = data;
    // uPlot's options are fixed, so `morph` must never pair the elements of two charts.
    this.dataset.key = chart.title;
  }

  connectedCallback(): void {
    const size = () => ({ width: this.clientWidth, height: this.clientHeight });
    const settings = { ...options(this.#chart, () => this.#data), ...size() };
    const plot = new uPlot(settings, columns(this.#chart, this.#data), this);
    const resizes = new ResizeObserver(() => {
      plot.setSize(size());
      this.#draw();
    });
    const theme = matchMedia("(prefers-color-scheme: dark)");
    const repaint = () => this.#draw();
    resizes.observe(this);
    theme.addEventListener("change", repaint);
    this.#plot = plot;
    this.#stopWatching = () => {
      resizes.disconnect();
      theme.removeEventListener("change", repaint);
    };
  }

  disconnectedCallback(): void {
    this.#stopWatching?.();
    this.#plot?.destroy();
    this.#plot = null;
  }

  updateFrom(fresh: this): void {
    this.#data = fresh.#data;
    this.#draw();
  }

  /** The bin nearest to a pointer. */
  binAt({ clientX }: MouseEvent): number | null {
    return this.#plot?.posToIdx(clientX - this.#plot.over.getBoundingClientRect().left) ?? null;
  }

  /** Unlike `redraw`, `setData` also places the cursor's dots again. */
  #draw(): void {
    this.#plot?.setData(columns(this.#chart, this.#data));
  }
}

customElements.define("ops-plot", PlotElement);

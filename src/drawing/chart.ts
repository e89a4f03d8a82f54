import { hostDocument } from "../base/platform/document.ts";
import { requireChoice, requireWhole } from "../base/support/arguments.ts";
import { checkOptions } from "../base/support/options.ts";
import { type Chart, oneLine, wrap } from "../text/report/report.ts";
import { svgDocument } from "./frame.ts";
import { element, escapeMarkup } from "./markup.ts";

export interface ChartOptions {
  /** In pixels; 720 unless given, or 440 for a square chart. */
  width?: number;
  theme?: "light" | "dark";
  /** Prints the caption under the chart, for a file that must stand alone. */
  caption?: boolean;
}

const CAPTION = { lineHeight: 15, characterWidth: 5.6 };

/** Word processors and TeX converters ignore style sheets and `currentColor`, and XML has no `&nbsp;`. */
function portableMarkup(plot: Element, ink: string): string {
  plot.querySelector("style")?.remove();
  const plainTag = (tag: string) => tag.replaceAll("currentColor", ink).replace(/(\.\d\d)\d+/g, "$1");
  return plot.innerHTML.replace(/<[^>]*>/g, plainTag).replaceAll("&nbsp;", "&#160;");
}

/** A chart as one SVG document, with its title and legend. In a browser it needs the page's `document`. */
export async function drawChart(chart: Chart, options: ChartOptions = {}): Promise<string> {
  checkOptions("drawChart", options);
  const { width = chart.square ? 440 : 720, theme = "light", caption = false } = options;
  requireWhole(["The width", "width"], width, 240, 4000);
  // Plot takes most of a second to load.
  const { plotChart, THEMES } = await import("./chart-marks.ts");
  const colours = THEMES[requireChoice(["The theme", "theme"], theme, ["light", "dark"])];
  const plot = plotChart(chart, width, colours, hostDocument());
  const lines = caption && chart.caption ? wrap(chart.caption, (width - 32) / CAPTION.characterWidth) : [];
  const baseline = (line: number) => Number(plot.getAttribute("height")) + 6 + line * CAPTION.lineHeight;
  const height = baseline(lines.length) + (lines.length > 0 ? 10 : 0);
  const captionLine = (line: string, at: number) =>
    element(
      "text",
      { x: 16, y: baseline(at + 1), "font-size": 11, "text-anchor": "start" },
      escapeMarkup(line),
    );
  const head = element("desc", {}, escapeMarkup(oneLine(chart.caption ?? "")));
  const look = { "font-family": "Helvetica, Arial, sans-serif", "font-size": 12, fill: colours.ink };
  const layers = [portableMarkup(plot, colours.ink), ...lines.map(captionLine)];
  return svgDocument(
    { title: oneLine(chart.title), width, height, paper: colours.paper, head, look },
    layers,
  );
}

import * as Plot from "@observablehq/plot";
import {
  type Axis,
  type Chart,
  formatCell,
  oneLine,
  type Point,
  type Series,
  wrap,
} from "../text/report/report.ts";
import { CHARACTER_WIDTH, type ScaleRoom, scaleOf } from "./chart-scales.ts";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. Symbols do the same in grey print. */
export const THEMES = {
  light: {
    paper: "#ffffff",
    ink: "#1c2128",
    colours: ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444", "#7f3fbf"],
  },
  dark: {
    paper: "#161b22",
    ink: "#e6edf3",
    colours: ["#56b4e9", "#ff8a3d", "#2fcf9f", "#e79ac6", "#f0e442", "#8f9bff", "#cccccc", "#c58cff"],
  },
};

type Theme = (typeof THEMES)["light"];

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"] as const;
const LINE_HEIGHT = 20;
const EDGE = 16;
const RIGHT = 24;
const TITLE = { lineHeight: 19, characterWidth: 8.2, mostLines: 3 };
/** Past this many points a series is drawn with small symbols. */
const CROWD = 40;

const LEGEND_LINE: Plot.VectorShapeImplementation = {
  draw(path) {
    path.moveTo(-12, 0);
    path.lineTo(12, 0);
  },
};

function shorten(text: string, width: number): string {
  const characters = [...oneLine(text)];
  const room = Math.floor(width / CHARACTER_WIDTH);
  if (characters.length <= room) return characters.join("");
  // Settings and file names differ at their ends.
  return `${characters.slice(0, room / 3).join("")}…${characters.slice(-(2 * room) / 3 + 1).join("")}`;
}

/** Past this many series, a list has narrow rows with their values at the side. */
const LONG_LIST = 12;
const FAINT = "#8c959f";

function lookOf(series: Series, position: number, { colours }: Theme) {
  const look = series.look ?? position;
  return {
    colour: series.faint ? FAINT : colours[look % colours.length],
    symbol: SYMBOLS[series.faint ? 0 : look % SYMBOLS.length],
    strokeDasharray: series.line === "dashed" ? "5 4" : undefined,
  };
}

function labelledScale(axis: Axis, values: number[], options: ScaleRoom): Plot.ScaleOptions {
  const label = oneLine(axis.log ? `${axis.label} (log scale)` : axis.label);
  return { ...scaleOf(axis, values, options), label, labelAnchor: "center", labelArrow: "none", grid: true };
}

const fits = (axis: Axis | null, value: number) => Number.isFinite(value) && (!axis?.log || value > 0);
const extentOf = (point: Point) => [point.y, point.low ?? point.y, point.high ?? point.y];

/** Leaves out what a log axis cannot hold, and draws no line across it. */
function drawableSeries({ x, y, series }: Chart): Series[] {
  const isDrawable = (point: Point) => fits(x, point.x) && fits(y, point.y);
  const drawn = (point: Point, at: number, points: Point[]): Point => ({
    ...point,
    low: point.low === undefined || fits(y, point.low) ? point.low : point.y,
    afterGap: point.afterGap || (at > 0 && !isDrawable(points[at - 1])),
  });
  return series.map((one) => ({ ...one, points: one.points.map(drawn).filter(isDrawable) }));
}

/** Plot lifts its pen at a point without a value. */
const withGaps = (points: Point[]) =>
  points.flatMap((point) => (point.afterGap ? [{ x: point.x, y: Number.NaN }, point] : [point]));

/** Places text in pixels from the top left corner of the plotting area. */
function textAt(text: string, dx: number, dy: number, options: Plot.TextOptions = {}): Plot.Markish {
  return Plot.text([text], { frameAnchor: "top-left", lineAnchor: "middle", dx, dy, ...options });
}

/** A title goes on in further lines where the chart is narrow. */
function layOutTitle(title: string, width: number) {
  const room = (width - 2 * EDGE) / TITLE.characterWidth;
  const wrapped = wrap(title, room);
  const lines = [...wrapped.slice(0, TITLE.mostLines - 1), wrapped.slice(TITLE.mostLines - 1).join(" ")]
    .filter(Boolean)
    .map((line) => shorten(line, Math.ceil(room) * CHARACTER_WIDTH));
  const lineAt = (at: number) => 20 + at * TITLE.lineHeight;
  return {
    height: lineAt(Math.max(0, lines.length - 1)) + 20,
    marks: (left: number, top: number) =>
      lines.map((line, at) => textAt(line, EDGE - left, lineAt(at) - top, { fontSize: 15, fontWeight: 600 })),
  };
}

/** Flows the legend's entries into lines. Plot's own legend is HTML, which an SVG file cannot hold. */
function layOutLegend(series: Series[], width: number, top: number) {
  let [x, line] = [EDGE, 0];
  return series.map(({ label, points }) => {
    const text = shorten(points.length > 0 ? label : `${label} (no data)`, width - 80);
    const length = 42 + text.length * CHARACTER_WIDTH;
    if (x > EDGE && x + length > width) [x, line] = [EDGE, line + 1];
    x += length;
    return { text, x: x - length, y: top + 6 + line * LINE_HEIGHT };
  });
}

function seriesMarks(series: Series, position: number, dx: number, theme: Theme): Plot.Markish {
  const { points } = series;
  const { colour, symbol, strokeDasharray } = lookOf(series, position, theme);
  const at = { x: "x", y: "y", dx };
  const r = points.length > CROWD ? 2 : 3.5;
  const isOpen = (point: Point) => point.open || series.line === "dashed";
  const ranged = points.filter((point) => point.low !== point.high);
  const noted = points.filter((point) => point.note);
  return [
    Plot.ruleX(ranged, { x: "x", dx, y1: "low", y2: "high", stroke: colour, marker: "tick" }),
    series.line === "none" ? null : Plot.line(withGaps(points), { ...at, stroke: colour, strokeDasharray }),
    Plot.dot(points, {
      ...at,
      r,
      symbol,
      stroke: colour,
      fill: (point) => (isOpen(point) ? theme.paper : colour),
    }),
    Plot.dot(noted, { ...at, r: 9, strokeWidth: 1 }),
    Plot.text(noted, { ...at, text: (point) => oneLine(point.note), dy: 20 }),
  ];
}

function faintMarks({ points, line }: Series): Plot.Markish {
  const at = { x: "x", y: "y", opacity: 0.5 };
  return [
    line === "none" ? null : Plot.line(withGaps(points), { ...at, stroke: FAINT, strokeWidth: 0.75 }),
    Plot.dot(points, { ...at, r: 1.5, fill: FAINT }),
  ];
}

function lineChart(chart: Chart, x: Axis, width: number, theme: Theme): Plot.PlotOptions {
  const all = drawableSeries(chart);
  const points = all.flatMap((one) => one.points);
  const [named, faint] = [all.filter((one) => !one.faint), all.filter((one) => one.faint)];
  const series = [
    ...named,
    ...faint.slice(0, 1).map((one) => ({ ...one, points, label: `${faint.length} more` })),
  ];
  const title = layOutTitle(chart.title, width);
  const legend = layOutLegend(series, width, title.height);
  const [left, top] = [78, (legend.at(-1)?.y ?? title.height) + 22];
  const legendMarks = legend.map((entry, at) => {
    const { colour, symbol, strokeDasharray } = lookOf(series[at], at, theme);
    const place = { frameAnchor: "top-left", dx: entry.x - left + 12, dy: entry.y - top } as const;
    return [
      series[at].line === "none"
        ? null
        : Plot.vector([0], {
            ...place,
            shape: LEGEND_LINE,
            anchor: "start",
            stroke: colour,
            strokeDasharray,
          }),
      Plot.dot([0], {
        ...place,
        r: 3.5,
        symbol,
        stroke: colour,
        fill: strokeDasharray ? theme.paper : colour,
      }),
      textAt(entry.text, place.dx + 18, place.dy),
    ];
  });
  // Success rates often coincide, so each series is shifted a little to keep its bars in view.
  const stagger = chart.y.format === "percent" ? Math.min(5, 16 / series.length) : 0;
  const xs = points.map((point) => point.x);
  return {
    height: top + Math.round(chart.square ? width - left + 24 : Math.max(240, width * 0.5)),
    marginLeft: left,
    marginTop: top,
    x: { ...labelledScale(x, xs, { length: width - left - RIGHT - 20 }), inset: 10 },
    y: {
      ...labelledScale(chart.y, points.flatMap(extentOf), { fromZero: true }),
      inset: 10,
      labelOffset: left - 10,
      reverse: chart.y.reverse,
    },
    marks: [
      title.marks(left, top),
      legendMarks,
      faint.map(faintMarks),
      named.map((one, at) => seriesMarks(one, at, (at - (named.length - 1) / 2) * stagger, theme)),
    ],
  };
}

/** One line per series, for a comparison on a single board. */
function listChart(chart: Chart, width: number, theme: Theme): Plot.PlotOptions {
  const series = drawableSeries(chart);
  const title = layOutTitle(chart.title, width);
  const labels = series.map(({ label }) => shorten(label, width * 0.45));
  const [left, top] = [
    EDGE + 8 + Math.max(0, ...labels.map(({ length }) => length)) * CHARACTER_WIDTH,
    title.height,
  ];
  const values = series.flatMap(({ points }) => points.flatMap(extentOf));
  const isLong = series.length > LONG_LIST;
  const insetRight = isLong ? 64 : 24;
  const length = width - left - RIGHT - 24 - insetRight;
  const rowMarks = series.map((one, row) => {
    const { colour, symbol } = lookOf(one, row, theme);
    const at = { x: "y", y: () => row };
    const fill = (point: Point) => (point.open ? theme.paper : colour);
    return [
      Plot.ruleY(one.points, { y: at.y, x1: "low", x2: "high", stroke: colour, marker: "tick" }),
      Plot.dot(one.points, { ...at, r: 4.5, symbol, stroke: colour, fill }),
      Plot.text(one.points, {
        ...at,
        text: (point) => formatCell(point.y, chart.y.format),
        ...(isLong ? { x: (point) => point.high ?? point.y, dx: 9, textAnchor: "start" } : { dy: -14 }),
      }),
      one.points.length > 0 ? null : Plot.text(["no data"], { y: at.y, frameAnchor: "left", dx: 8 }),
    ];
  });
  return {
    height: top + 70 + (isLong ? 17 : 40) * series.length,
    marginLeft: left,
    marginTop: top,
    x: { ...labelledScale(chart.y, values, { fromZero: true, length }), inset: 24, insetRight },
    y: {
      type: "point",
      domain: [...labels.keys()],
      tickFormat: (row: number) => labels[row],
      padding: 0.7,
      grid: isLong,
    },
    marks: [title.marks(left, top), rowMarks],
  };
}

/** Plot's own log axis leaves some of the given ticks without their labels. */
function logAxis(draw: typeof Plot.axisX, scale: Plot.ScaleOptions = {}): Plot.Markish {
  if (scale.type !== "log") return null;
  const { ticks, tickFormat, label, labelAnchor, labelArrow, labelOffset } = scale;
  return draw({
    ticks,
    text: tickFormat as (tick: number) => string,
    label,
    labelAnchor,
    labelArrow,
    labelOffset,
  });
}

export function plotChart(chart: Chart, width: number, theme: Theme, document: Document): Element {
  const layout = chart.x ? lineChart(chart, chart.x, width, theme) : listChart(chart, width, theme);
  return Plot.plot({
    ...layout,
    document,
    width,
    marginRight: RIGHT,
    marginBottom: 44,
    marks: [
      Plot.frame({ strokeOpacity: 0.35 }),
      logAxis(Plot.axisX, layout.x),
      logAxis(Plot.axisY, layout.y),
      layout.marks,
    ],
  });
}

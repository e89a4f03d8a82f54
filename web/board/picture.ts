// A board as a file. It is copied from the page, so that it shows whatever the page shows.
const SVG = "http://www.w3.org/2000/svg";

/** In pixels. */
const SIDE = 480;
const MARGIN = 30;
const CAPTION = { lineHeight: 22, fontSize: 16, characters: 54 };

const COLOURS = ["fill", "stroke"];
const INHERITED = [
  ...COLOURS,
  ...["fill-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"],
  ...["font-size", "font-weight", "text-anchor", "dominant-baseline"],
];

function element(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** A mixed colour is reported as `oklab(…)`, which programs for slides do not read. */
function plainColour(colour: string): string {
  if (/^(none|rgb)/.test(colour)) return colour;
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return colour;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
}

/** A copy with attributes in place of the style sheet. What is invisible is left out. */
function standalone(node: Node, parentStyle?: CSSStyleDeclaration): Node[] {
  if (!(node instanceof Element)) return [node.cloneNode()];
  const style = getComputedStyle(node);
  if (style.opacity === "0") return [];
  const copy = node.cloneNode() as Element;
  copy.removeAttribute("class");
  copy.removeAttribute("style");
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== parentStyle?.getPropertyValue(name))
      copy.setAttribute(name, COLOURS.includes(name) ? plainColour(value) : value.replaceAll("px", ""));
  }
  copy.append(...Array.from(node.childNodes).flatMap((child) => standalone(child, style)));
  return [copy];
}

export const captionLines = (caption: string): string[] =>
  caption.match(new RegExp(`\\S.{0,${CAPTION.characters - 1}}(?=\\s|$)`, "g")) ?? [];

/** The board inside `holder` as an SVG document, with lines of text below it. */
export function pictureOf(holder: Element | null, title: string, lines: readonly string[] = []): string {
  const drawing = holder?.querySelector<SVGSVGElement>(".squares > svg");
  if (!holder || !drawing) throw new Error("There is no board to draw.");
  const { width: columns, height: rows } = drawing.viewBox.baseVal;
  const square = SIDE / Math.max(rows, columns);
  const [right, bottom] = [columns * square, rows * square];
  const [width, height] = [SIDE + 1.5 * MARGIN, bottom + 1.5 * MARGIN + lines.length * CAPTION.lineHeight];
  const { color: ink, backgroundColor: paper } = getComputedStyle(document.documentElement);

  const numbers = (side: string, place: (middle: number) => { x: number; y: number }) =>
    Array.from(holder.querySelector(`.ruler.${side}`)?.children ?? []).flatMap(({ textContent }, at) =>
      textContent
        ? element("text", { ...place((at + 0.5) * square), "text-anchor": "middle" }, textContent)
        : [],
    );
  const frame = { width: right, height: bottom };
  const picture = element(
    "svg",
    {
      ...{ width, height, viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}` },
      ...{ role: "img", fill: ink, "font-family": "Helvetica, Arial, sans-serif", "font-size": 14 },
    },
    element("title", {}, title),
    element("rect", { x: -MARGIN, y: -MARGIN, width, height, fill: paper }),
    element("rect", { ...frame, fill: getComputedStyle(drawing).backgroundColor }),
    element(
      "g",
      { transform: `scale(${square})` },
      ...Array.from(drawing.children).flatMap((child) => standalone(child)),
    ),
    element("rect", { ...frame, fill: "none", stroke: ink }),
    ...numbers("columns", (x) => ({ x, y: -9 })),
    ...numbers("rows", (y) => ({ x: -MARGIN / 2, y: y + 5 })),
    ...lines.map((line, at) =>
      element("text", { y: bottom + 4 + (at + 1) * CAPTION.lineHeight, "font-size": CAPTION.fontSize }, line),
    ),
  );
  return `${new XMLSerializer().serializeToString(picture)}\n`;
}

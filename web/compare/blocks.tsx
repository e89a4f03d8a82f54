import { drawChart, formatCell, tableCsv } from "nqueens/drawing";
import { type Block, type Chart, type Picture, type Table, toneAt } from "nqueens/internal";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { useSize } from "../controls/hooks.ts";
import { Retry } from "../controls/working.tsx";
import { useTheme } from "../shell/theme.tsx";
import { download, svgAddress } from "../work/download.ts";
import { useTask } from "../work/use-task.ts";
import "./compare.css";

const MIN_CHART_WIDTH = 280;
const MAX_CHART_WIDTH = 760;
const MAX_SQUARE_WIDTH = 440;

/** A picture such as a tree cannot be read if it is shrunk into half a row. */
const isBroad = ({ svg }: Picture) => Number(svg.match(/ width="(\d+)"/)?.[1]) > MAX_CHART_WIDTH;

let lastTurn: Promise<unknown> = Promise.resolve();

/** Charts need the page's thread. They take turns, so that a click never waits for more than one. */
function inTurn<Result>(draw: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve))).then(draw);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

interface FrameProps {
  block: Chart | Table | Picture;
  extension: "svg" | "csv";
  content(): string | Promise<string>;
  children: ComponentChildren;
}

function Frame({ block, extension, content, children }: FrameProps) {
  const { type, name, caption } = block;
  const isWide =
    type === "table"
      ? block.columns.length > 4 || block.rows.flat().some((cell) => String(cell).length > 60)
      : type === "picture" && isBroad(block);
  return (
    <figure class={`card block ${type}${isWide ? "" : " half"}`}>
      <div>{children}</div>
      <figcaption>
        <span>
          {caption}
          {block.command && <code>{block.command}</code>}
        </span>
        <Button
          label={`${name}.${extension}`}
          icon="download"
          onClick={async () => download(`${name}.${extension}`, await content())}
        />
      </figcaption>
    </figure>
  );
}

function ChartBlock({ chart }: { chart: Chart }) {
  const [ref, width] = useSize<HTMLDivElement>();
  const theme = useTheme();
  // Kept outside the task, so that a chart stays in sight until the next one is ready.
  const [svg, setSvg] = useState<string>();
  const most = chart.square ? MAX_SQUARE_WIDTH : MAX_CHART_WIDTH;
  const options = { theme, width: Math.max(MIN_CHART_WIDTH, Math.min(width, most)) };
  const { error, start } = useTask(
    (signal) => inTurn(async () => signal.aborted || setSvg(await drawChart(chart, options))),
    [chart, theme, width],
  );
  return (
    <Frame block={chart} extension="svg" content={() => drawChart(chart, { caption: true })}>
      <div ref={ref}>
        {error && <Retry text={error} onRetry={start} />}
        {svg && !error && <img src={svgAddress(svg)} alt={`Chart: ${chart.title}`} />}
      </div>
    </Frame>
  );
}

function TableBlock({ table }: { table: Table }) {
  const { title, columns, rows } = table;
  const classOf = (column: number) => (columns[column].format === "text" ? undefined : "number");
  return (
    <Frame block={table} extension="csv" content={() => tableCsv(table)}>
      <h4>{title}</h4>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="scroller" tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map(({ title }, column) => (
                <th key={column} scope="col" class={classOf(column)}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column} class={toneAt(table, row, column) ?? classOf(column)}>
                    {formatCell(cell, columns[column].format)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Frame>
  );
}

export function BlockView({ block }: { block: Block }) {
  if (block.type === "text") return <p class="block">{block.text}</p>;
  if (block.type === "chart") return <ChartBlock chart={block} />;
  if (block.type === "table") return <TableBlock table={block} />;
  return (
    <Frame block={block} extension="svg" content={() => block.svg}>
      <h4>{block.title}</h4>
      <div class="scroller" tabIndex={isBroad(block) ? 0 : undefined}>
        <img src={svgAddress(block.svg)} alt={`Picture: ${block.title}`} />
      </div>
    </Frame>
  );
}

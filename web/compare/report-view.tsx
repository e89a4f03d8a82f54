import { reportHtml } from "nqueens/drawing";
import type { Report } from "nqueens/internal";
import { Button } from "../controls/button.tsx";
import { Fold } from "../controls/fold.tsx";
import { download } from "../work/download.ts";
import { BlockView } from "./blocks.tsx";

interface ReportProps {
  report: Report;
  csv: string | undefined;
  /** For the files that are saved. Without it there are none, since the report is still growing. */
  name: string | undefined;
  /** How many sections, from the first, start open. */
  openSections: number;
}

export function ReportView({ report, csv, name, openSections }: ReportProps) {
  return (
    <div class={`stack report${name ? "" : " growing"}`}>
      <div class="row report-head">
        <h2>{report.title}</h2>
        {name && csv && (
          <Button label="All rows as CSV" icon="download" onClick={() => download(`${name}.csv`, csv)} />
        )}
        {name && (
          <Button
            label="Report as HTML"
            icon="download"
            onClick={async () => download(`${name}.html`, await reportHtml(report))}
          />
        )}
      </div>
      {report.sections.map(({ title, blocks }, at) => (
        <Fold key={title} summary={<h3>{title}</h3>} startsOpen={at < openSections}>
          <div class="blocks">
            {blocks.map((block) => (
              <BlockView key={block.type === "text" ? block.text : block.name} block={block} />
            ))}
          </div>
        </Fold>
      ))}
    </div>
  );
}

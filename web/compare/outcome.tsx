import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Problem } from "../controls/fields.tsx";
import { StorageRemark } from "../controls/storage-remark.tsx";
import { useTask } from "../work/use-task.ts";
import { isResultUnstored, type Result } from "./kept.ts";

interface OutcomeProps {
  paper: string;
  result: Result;
  /** The settings that the form shows, as a link. */
  shownLink: string;
  openSections: number;
}

/** The code that draws reports is loaded only by those who run an experiment. */
export function Outcome({ paper, result: { link, report, csv }, shownLink, openSections }: OutcomeProps) {
  const { value: module, error } = useTask(() => import("./report-view.tsx"), []);
  const [damage, forgetDamage] = useErrorBoundary();
  useLayoutEffect(forgetDamage, [report]);
  if (damage)
    return <Problem text="The result that the browser kept is damaged. Run the experiment again." />;
  return (
    <>
      {link !== shownLink && (
        <p class="remark" role="status">
          The {paper ? "report" : "comparison"} below was made with other settings.{" "}
          <a href={link}>Go back to them</a>
        </p>
      )}
      {isResultUnstored(paper) && <StorageRemark what="result" />}
      <Problem text={error} />
      {module && (
        <module.ReportView
          report={report}
          csv={csv}
          name={paper || "comparison"}
          openSections={openSections}
        />
      )}
    </>
  );
}

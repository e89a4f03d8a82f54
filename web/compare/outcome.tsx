import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Problem } from "../controls/fields.tsx";
import { StorageRemark } from "../controls/storage-remark.tsx";
import { isResultUnstored, type Result, UNFINISHED } from "./kept.ts";
import { ReportView } from "./report-view.tsx";

interface OutcomeProps {
  shelf: string;
  result: Result;
  /** The settings that the form shows, as a link. */
  shownLink: string;
  /** Rows are still arriving. */
  isLive?: boolean;
}

export function Outcome({ shelf, result: { link, report, csv }, shownLink, isLive }: OutcomeProps) {
  const [damage, forgetDamage] = useErrorBoundary();
  useLayoutEffect(forgetDamage, [report]);
  if (damage)
    return <Problem text="The result that the browser kept is damaged. Run the experiment again." />;
  const isPaper = shelf !== "" && shelf !== UNFINISHED;
  const name = isPaper ? shelf : "comparison";
  return (
    <>
      {link !== shownLink && (
        <p class="remark" role="status">
          The {isPaper ? "report" : "comparison"} below was made with other settings.{" "}
          <a href={link}>Go back to them</a>
        </p>
      )}
      {isResultUnstored(shelf) && <StorageRemark what="result" />}
      <ReportView
        report={report}
        csv={csv}
        name={isLive ? undefined : name}
        openSections={isPaper ? Infinity : 1}
      />
    </>
  );
}

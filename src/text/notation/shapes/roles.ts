import { isBreak, type Run } from "../run.ts";
import { labelOf, roleOf } from "../words.ts";

/** Gives each run the role that its label names. A heading holds for the squares below it that are written alike, and after a colon for lists too. */
export function roles(): (run: Run) => void {
  let [heading, isFirst, isUsed]: [Run | undefined, boolean, boolean] = [undefined, true, false];
  return (run) => {
    const { kind, text, context } = run;
    const hasColon = heading && /:\s*$/.test(heading.text);
    if (kind === "text") run.label = labelOf(text);
    if (run.label) run.role = roleOf(run.label, context.settings);
    // A sentence is a title if it comes first, and a remark in a comment. Elsewhere it may be about the squares below.
    const isSentence =
      kind === "text" && / .* /.test(run.label) && run.role !== "blocked" && !/:\s*$/.test(text);
    if (kind === "text" && !(isSentence && run.aside))
      [heading, isUsed] = [isSentence && isFirst ? undefined : run, false];
    else if (kind === "size" || run.entry || (kind === "gap" && (isUsed || isFirst) && !hasColon))
      heading = undefined;
    else if (!isBreak(run) && run.role !== "plain")
      heading = run.role === "blocked" && !run.isInside ? run : undefined;
    else if (!isBreak(run) && heading) {
      const isHeaded =
        kind === "squares" ? !isUsed || heading.style === run.style : hasColon && heading.role !== "blocked";
      if (isHeaded) [run.role, heading.style] = [heading.role, run.style];
      if (isHeaded && kind === "squares" && context.settings.isExact) run.label = heading.label;
    }
    isUsed ||= !isBreak(run);
    isFirst &&= isBreak(run);
  };
}

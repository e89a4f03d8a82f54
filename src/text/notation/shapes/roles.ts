// Gives each run the role that its label, or the heading above it, names.
import { isBreak, type Run } from "../run.ts";
import { labelOf, roleOf } from "../words.ts";

const endsInColon = (run?: Run) => run !== undefined && /:\s*$/.test(run.text);

export class Roles {
  #heading: Run | undefined;
  #isAtTop = true;
  /** Something stands below the heading. */
  #isUsed = false;

  give(run: Run): void {
    if (run.kind === "text") run.label = labelOf(run.text);
    if (run.label) run.role = roleOf(run.label, run.context.settings);
    if (run.entry && this.#heading?.role === "blocked" && !this.#isUsed) run.role = "blocked";
    if (run.kind === "text") this.#head(run);
    else if (this.#endsHeading(run)) this.#heading = undefined;
    else if (run.role !== "plain") this.#heading = run.role === "blocked" && !run.isInside ? run : undefined;
    else if (this.#heading && run.kind !== "gap") this.#follow(run, this.#heading);
    this.#isUsed ||= !isBreak(run);
    this.#isAtTop &&= isBreak(run);
  }

  /** A sentence is a title at the top, and a remark in a comment. Elsewhere it may be about the squares below. */
  #head(text: Run): void {
    const isSentence = / .* /.test(text.label) && text.role !== "blocked" && !endsInColon(text);
    if (isSentence && text.aside) return;
    [this.#heading, this.#isUsed] = [isSentence && this.#isAtTop ? undefined : text, false];
  }

  #endsHeading({ kind, entry }: Run): boolean {
    if (kind === "gap") return (this.#isUsed || this.#isAtTop) && !endsInColon(this.#heading);
    return kind === "size" || entry !== undefined;
  }

  /** A heading holds for the squares below it that are written alike, and after a colon for lists too. */
  #follow(run: Run, heading: Run): void {
    const isSquares = run.kind === "squares";
    if (
      isSquares
        ? this.#isUsed && heading.style !== run.style && heading.line < run.line
        : !endsInColon(heading) || heading.role === "blocked"
    )
      return;
    run.role = heading.role;
    if (heading.kind === "text") heading.style = run.style;
    if (isSquares && run.context.settings.isExact) run.label = heading.label;
  }
}

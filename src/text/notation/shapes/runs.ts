// Finds the lists and squares in one line, by the shape of its tokens.
import { quote } from "../../../base/support/text.ts";
import { EMPTY } from "../../../problem/board.ts";
import { ambiguous, cutShort, neverClosed, unreadable } from "../entry.ts";
import { type Context, numbersRun, Run, type Style, sizeIn } from "../run.ts";
import type { Line } from "../scan/lines.ts";
import { fitsItself, isPermutation, joinNumbers, type Numbers, spreadOf } from "../scan/numbers.ts";
import { Tokens } from "../scan/tokens.ts";
import { labelOf } from "../words.ts";

const SHAPES = Object.entries({
  named: "r:?[nN_f][:(wt?]{0,5}c:?[nN_f](?![n_])|c:?[nN_f][:(wt?]{0,5}r:?[nN_f](?![n_])",
  spelled: String.raw`n(?::n){3,999}|(?:\(n\)){4,999}`,
  pair: String.raw`\(n\)\(n\)`,
  indexed: String.raw`(?:\(n\):|(?<![n_f])[nN][:)]|(?<=[n_])n:)[n_f](?![n_f](?![:)])|:[n_f]{3})|(?<![rc]\()N\(n\)`,
  bracket: String.raw`\([n_fwrcse?]*\)`,
  chess: "s",
  bare: "[n_f](?:[n_f]*(?=n:[n_(])|[n_f]*)",
});
const SHAPE = new RegExp(SHAPES.map(([, source]) => `(${source})`).join("|"), "g");

/** People lay out small boards only. */
const MAX_LAID_OUT = 20_000;
/** What parts two lists, or a list from other fields, more strongly than the signs after it. */
const SIGNS = [/\./, /["']/, /[;|/]/, /\t/, /,(?! )/, /,/, / {3}/, / {2}/];

const alternates = (signs: string[]) => signs.every((sign, at) => (sign === signs[0]) === (at % 2 === 0));

/** The tokens from `from` up to `to` make this run. */
type Found = { run: Run; from: number; to: number };

class LineReader {
  readonly found: Found[] = [];
  readonly tokens: Tokens;
  readonly #line: number;
  readonly #context: Context;

  constructor(line: Line, context: Context) {
    [this.tokens, this.#line, this.#context] = [new Tokens(line), line.number, context];
    const { shape } = this.tokens;
    SHAPE.lastIndex = 0;
    for (let match = SHAPE.exec(shape); match; match = SHAPE.exec(shape)) {
      const [from, to] = [match.index, SHAPE.lastIndex];
      const kind = SHAPES[match.indexOf(match[0], 1) - 1][0];
      if (kind === "bare") SHAPE.lastIndex = this.#bare(from, to);
      else if (kind === "bracket") SHAPE.lastIndex = this.#bracket(from, to) ? to : from + 1;
      else if (kind === "spelled") this.#add(from, to, "", this.#values(from, to));
      else this.#square(kind === "pair" ? "[" : (kind as Style), from, to);
    }
    // Two numbers in a sentence are a square if enough such sentences make a board.
    const numbers = this.found[0] ? [] : this.#values(0, shape.length);
    if (numbers.length === 2 || numbers.length === 3) this.#add(0, 0, "loose", numbers.slice(-2), "squares");
  }

  #values(from: number, to: number): Numbers {
    const { shape, values } = this.tokens;
    return joinNumbers(values.slice(from, to).filter((_, at) => "nN_".includes(shape[from + at])));
  }

  #add(from: number, to: number, style: Style, values: Numbers, shape?: Run["shape"]): Run {
    const run = numbersRun(this.#line, this.#context, style, values);
    run.shape = shape ?? run.shape;
    const last = this.found.at(-1);
    const isNext =
      last?.to === from && last.run.shape === "squares" && last.run.style === style && style !== "";
    if (run.shape === "squares" && isNext) {
      for (const value of values) (last.run.values as number[]).push(value);
      last.to = to;
    } else this.found.push({ run, from, to });
    if (to - from === 1 || style === "indexed") run.text = this.tokens.at(to - 1);
    return run;
  }

  #fail(from: number, to: number, style: Style, flaw: string, width = to - from) {
    const hint =
      /^\p{L}{2,}$/u.test(flaw) && style === "" ? ' If it is other text, give `from: "list"`.' : "";
    const message = `this looks like a board, but ${flaw ? quote(flaw) : "an empty field"} does not belong in one.${hint}`;
    const error = flaw.startsWith("...") ? cutShort(this.#line) : unreadable(this.#line, message);
    const run = new Run("fault", this.#line, this.#context, style).failing(
      error,
      flaw.startsWith("...") ? 0 : width,
    );
    this.found.push({ run, from, to });
  }

  #square(style: Style, from: number, to: number) {
    const { tokens } = this;
    const flaw = tokens.shape.slice(from, to).search(/[_f]/);
    if (flaw >= 0) return this.#fail(from, to, style, tokens.at(from + flaw), 1);
    const [, file, rank] = /([a-z])(\d+)$/.exec(style === "chess" ? tokens.at(from).toLowerCase() : "") ?? [];
    const values = file ? [Number(rank), file.charCodeAt(0) - 96] : this.#values(from, to);
    // "Column 1: 3" gives the row of that column's queen, whereas `col[1] = 3` gives a column.
    const isColumn =
      style === "indexed" && tokens.shape.startsWith("cn", from - 1) && tokens.at(from - 1).length > 1;
    if (isColumn || tokens.shape[from] === "c") values.reverse();
    this.#add(isColumn ? from - 1 : from, to, isColumn ? "named" : style, values, "squares");
  }

  /** Gives false if the bracket holds a remark, which is then read as if it stood outside. */
  #bracket(from: number, to: number): boolean {
    const { tokens } = this;
    const inner = tokens.shape.slice(from + 1, to - 1);
    const style = tokens.at(from) === "[" ? "[" : "(";
    const flaw = inner.includes("f") ? inner.indexOf("f") : inner.search(/[^n_]/);
    const isHalf = inner === "n" && style === "(" && /,/.test(tokens.between(to - 1));
    if (isHalf) this.#fail(from, to, style, "", 1);
    else if (flaw < 0 && inner !== "") this.#grouped(from + 1, to - 1, style);
    else {
      const numbers = inner.replace(/[^n_]/g, "").length;
      const isSquare = /^(n[^e]|[^e]n)$/.test(inner) && /,/.test(tokens.between(from + 2));
      const isBoard = inner.includes("e")
        ? numbers > 1
        : 2 * numbers >= inner.length && numbers > 1 && !/^[^n]+n{4}/.test(inner);
      if (!isSquare && !isBoard) return false;
      const at = from + 1 + (inner.includes("e") ? inner.indexOf("e") : flaw);
      this.#fail(from, to, style, tokens.at(at), isSquare ? 1 : inner.length);
    }
    return true;
  }

  /** With two kinds of sign between them, numbers are pairs, several lists, or a list among other fields. */
  #grouped(from: number, to: number, style: Style): void {
    const values = this.#values(from, to);
    const { length } = values;
    const edge = style === "" ? 0 : 1;
    const isLaidOut = length === to - from && length <= MAX_LAID_OUT;
    const signs = Array.from({ length: isLaidOut ? length - 1 : 0 }, (_, at) =>
      this.tokens.between(from + at + 1),
    );
    const [inner = "", outer = inner] = signs;
    const isEven = signs.every((sign) => sign === inner);
    const isPairs = length % 2 === 0 && alternates(signs);
    // A label may end in a number.
    if (length > 8 && length % 2 === 1 && !edge && alternates(signs.slice(1)) && !isEven)
      return void this.#grouped(from + 1, to, style);
    if (length === 2 && !edge && /^\.\s/.test(inner) && values[1] >= 0)
      return void this.#square("indexed", from, to);
    const isWhole =
      !signs.some((sign) => sign.includes(".")) &&
      (isPermutation(values) || length === sizeIn(this.#context));
    const mayBePairs =
      length > 4 ? !isWhole || inner.trim() !== outer.trim() : this.#context.settings.isPuzzle;
    if (!isEven && isPairs && mayBePairs && !values.includes(EMPTY))
      return void this.#add(from - edge, to + edge, style || "(", values, "squares");
    for (const strong of isEven || isWhole ? [] : SIGNS) {
      const cuts = [from, ...signs.flatMap((sign, at) => (strong.test(sign) ? from + at + 1 : [])), to];
      const parts = cuts.slice(1).map((end, at) => this.#values(cuts[at], end));
      const [long, short] = [
        parts.filter(({ length }) => length > 3),
        parts.filter(({ length }) => length < 3),
      ];
      const isAligned = strong === SIGNS.at(-1) && parts.some(({ length }) => length !== parts[0].length);
      if (!parts[1] || isAligned || !(long.some(fitsItself) || short.length === 0 || strong === SIGNS[0]))
        continue;
      for (const [at, part] of parts.entries())
        if (part.length > 2) this.#add(cuts[at], cuts[at + 1], style, part).isClosed = true;
      return;
    }
    this.#add(from - edge, to + edge, style, values);
  }

  /** Gives the token at which the reading goes on. */
  #bare(start: number, end: number): number {
    const { tokens } = this;
    const { shape } = tokens;
    const size = sizeIn(this.#context);
    const isWhole = (from: number, to: number) =>
      to - from > 3 && !shape.slice(from, to).includes("f") && fitsItself(this.#values(from, to));
    // A time, a process's number or the end of a label may stand right beside a whole list.
    const isOther = (at: number) =>
      tokens.at(at).includes(".")
        ? shape[at] === "f"
        : Number(tokens.values[at]) > 3 * Math.max(end - start, size ?? 0);
    let [from, to] = [start, end];
    while (from < start + 3 && isOther(from) && [0, 1, 2].some((more) => isWhole(from + 1 + more, to)))
      from++;
    if (isOther(to - 1) && isWhole(from, to - 1) && (shape[to - 1] === "f" || /[wrc]/.test(shape[to] ?? "")))
      to--;
    if (shape[from - 1] === "N" && to - from > 2 && !isWhole(from, to) && isWhole(from - 1, to)) from--;
    const values = this.#values(from, to);
    const { length } = values;
    const isLabelled = from > 0 && shape[from - 1] !== "(";
    const mayLead = isLabelled && (values[0] === length - 1 || "wrc".includes(shape[from - 1]));
    const hasSize = mayLead && length > 4 && isPermutation(values.slice(1));
    if (
      (mayLead || /[nt]:$/.test(shape.slice(0, from).slice(-2))) &&
      size === length - 1 &&
      isPermutation(values.slice(1))
    )
      from++;
    const flaw = shape.slice(from, to).indexOf("f");
    const [tail = ""] = /^[wrc?]{1,3}[n_]+(?![:N])/.exec(shape.slice(to, to + MAX_LAID_OUT)) ?? [];
    const rest = this.#values(to, to + tail.length);
    const isSplit =
      tail.length - rest.length === 1 &&
      length + rest.length > 2 &&
      !isWhole(from, to) &&
      !isWhole(to + 1, to + tail.length);
    const side = /^[wrc?]$/.test(shape.slice(to, to + 2))
      ? to
      : from === 1 && "wrc".includes(shape[0])
        ? 0
        : -1;
    if (length > 1 && shape[to] === "e") this.#fail(from, to + 1, "", "...");
    else if (shape[from - 1] === "(" && (to === shape.length || side === to) && length > 1)
      this.found.push({
        run: new Run("fault", this.#line, this.#context).failing(neverClosed(this.#line)),
        from,
        to,
      });
    else if (hasSize && size === undefined && !isPermutation(values)) {
      const error = ambiguous(
        this.#line,
        "the first number may belong to the label, or to the list. Give `size`.",
      );
      this.found.push({ run: new Run("fault", this.#line, this.#context).failing(error), from, to });
    } else if (flaw >= 0) {
      if (length > 2 || (length === 1 && shape.length === 2 && flaw === 1))
        this.#fail(from, to, "", tokens.at(from + flaw));
    } else if (isSplit && spreadOf(values, rest).max <= length + tail.length) {
      this.#fail(from, to + tail.length, "", tokens.at(to));
      return to + tail.length;
    } else if (
      length > 1 ||
      /^\d{4,10}$/.test(tokens.at(from)) ||
      /^[t?]*n\??$/.test(shape.slice(0, to + 1)) ||
      shape === "_"
    )
      this.#grouped(from, to, "");
    const last = this.found.at(-1);
    if (side >= 0 && last?.from === from && last.run.shape === "list") last.run.flank = tokens.at(side);
    return end;
  }
}

/** What may follow a run that ends its line: signs, a time, a remark in brackets, a comment or a closing tag. */
const REMARK = /\([^()]*\)|\[[^[\]]*\]|(#|%|\/\/).*|<\/?\w+ ?\/?>|\\n|[\d.]+ ?m?s\b/g;

/** The runs of a line, each with the words beside it as its label. */
export function runsIn(line: Line, context: Context): Run[] {
  const { found: all, tokens } = new LineReader(line, context);
  const found = all.filter(
    ({ run }, at) => run.shape !== "number" || (all[at + 1]?.run.shape ?? "number") === "number",
  );
  const { shape } = tokens;
  const texts = found.map(({ from }, at) => tokens.between(found[at - 1]?.to ?? 0, from));
  texts.push(tokens.between(found.at(-1)?.to ?? 0, shape.length).replaceAll("\\n", ""));
  const tail = texts[found.length].slice(0, 200).replace(REMARK, "");
  const isTrailing = labelOf(texts[0]) === "";
  return found.map(({ run, from, to }, at) => {
    // The words up to the end of an object belong to the square before them.
    const [before, after] = [texts[at], texts[at + 1]].map((text) => text.split(/\}(.*)/s, 2));
    const hasAfter = after.length > 1 || (run.shape === "squares" && (isTrailing || at === found.length - 1));
    const own =
      at > 0 && isTrailing && run.shape === "squares" ? (before[1] ?? "") : (before[1] ?? before[0]);
    const inner =
      run.style === "named"
        ? [...shape.slice(from, to)].map((kind, token) => (kind === "w" ? tokens.at(from + token) : ""))
        : [];
    run.label = [own, inner.join(" "), hasAfter ? after[0] : ""].map(labelOf).filter(Boolean).join(" ");
    const isLabel =
      labelOf(texts[at].replace(/<\w+>|\w+[([]+$|[a-z_]+$/gi, "")) === "" ||
      /[:=>?][^\p{L}]*(\w+\W*)?$/u.test(texts[at].slice(-40));
    run.place = /[\p{L}\d]|^\s*[:?]/u.test(tail) ? "inside" : isLabel ? "alone" : "last";
    run.opensTuple = at === 0 && /(^|[\s=])\(/.test(texts[0]);
    run.isClosed ||=
      run.values.length > 2 && shape[from - 1] === "(" && shape[to] === ")" && run.style !== "named";
    return run;
  });
}

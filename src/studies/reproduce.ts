import { describeMachine } from "../base/platform/machine.ts";
import { requireChoice } from "../base/support/arguments.ts";
import { hasCode, NQueensError } from "../base/support/errors.ts";
import { checkOptions } from "../base/support/options.ts";
import { chooseSeed } from "../base/support/random.ts";
import {
  type Block,
  type Column,
  paragraph,
  type Report,
  type Table,
  tableOf,
} from "../text/report/report.ts";
import { type ExperimentProgress, progressReporter } from "./clock.ts";
import { type Effort, Lab } from "./lab.ts";
import { buchade } from "./papers/buchade.ts";
import { chiemeke } from "./papers/chiemeke.ts";
import { kaur } from "./papers/kaur.ts";
import { kesri } from "./papers/kesri.ts";
import type { Finding, Paper, PaperId, PaperInfo } from "./papers/paper.ts";
import { sharma } from "./papers/sharma.ts";

const PAPERS: readonly Paper[] = [buchade, chiemeke, kesri, kaur, sharma];
const VERDICTS = ["confirmed", "differs", "not checkable"] as const;
const TONES = { confirmed: "good", differs: "bad", "not checkable": "neutral" } as const;

export interface ReproduceOptions {
  /** Ids from `papers()`; all five unless given. */
  papers?: readonly string[];
  /** Fewer and smaller runs. */
  quick?: boolean;
  /** Adds the longest runs. */
  full?: boolean;
  seed?: number;
  /** Stops the work, which then resolves with the papers that were finished. */
  signal?: AbortSignal;
  onProgress?: (progress: ExperimentProgress) => void;
}

export interface Reproduction {
  format: "nqueens-reproduction";
  version: 1;
  effort: Effort;
  seed: number;
  machine: string;
  /** Whether it was stopped before the last paper's end. */
  interrupted: boolean;
  claims: ({ paper: PaperId } & Finding)[];
  /** A summary, then a section per paper with its claims, tables and figures. */
  report: Report;
}

type PaperRun = { paper: Paper; findings: Finding[]; blocks: Block[] };

/** The papers that `reproduce` reruns. */
export function papers(): PaperInfo[] {
  return PAPERS.map(({ id, title, citation }) => ({ id, title, citation }));
}

function choosePapers(ids: ReproduceOptions["papers"]): readonly Paper[] {
  const known = PAPERS.map(({ id }) => id);
  const wanted = [ids ?? []].flat().map((id) => requireChoice(["The paper", "papers"], id, known));
  return PAPERS.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
}

function effortOf({ quick, full }: ReproduceOptions): Effort {
  if (quick && full)
    throw new NQueensError("invalid-argument", "Ask for a quick or a full reproduction, not both.", {
      option: "full",
    });
  if (quick) return "quick";
  return full ? "full" : "default";
}

function claimsTable(findings: Finding[]): Table {
  const lines = findings.flatMap(({ claim, verdict, ours, reconstruction, section, remarks }) => [
    {
      cells: [claim, verdict, reconstruction ? `${ours} Reconstruction: ${reconstruction}.` : ours, section],
      tone: TONES[verdict],
    },
    ...remarks.map(({ reading, ours }) => ({ cells: [`↳ Remark. ${reading}`, "", ours, ""], tone: null })),
  ]);
  return tableOf(
    { name: "claims", title: "Claims", tones: [{ column: 1, byRow: lines.map(({ tone }) => tone) }] },
    lines,
    ["Claim", "Verdict", "Our runs", "Section"].map((title, at) => [title, "text", ({ cells }) => cells[at]]),
  );
}

function reproduceCommand(ids: string[], { effort, seed }: Pick<Reproduction, "effort" | "seed">): string {
  return [
    "nqueens reproduce",
    ...ids,
    ...(effort === "default" ? [] : [`--${effort}`]),
    `--seed ${seed}`,
  ].join(" ");
}

/**
 * A figure's command gains the file to write.
 * What no general command makes is made by `command`, the paper's own reproduction.
 */
function paperSection({ paper, findings, blocks }: PaperRun, command: string): Report["sections"][number] {
  const named = (block: Block): Block => {
    if (block.type === "text") return block;
    const output =
      block.type === "table" ? "" : ` --output ${block.command ? `${block.name}.svg` : "report"}`;
    return { ...block, name: `${paper.id}-${block.name}`, command: (block.command ?? command) + output };
  };
  return {
    title: paper.title,
    blocks: [paragraph(paper.citation), claimsTable(findings), ...blocks].map(named),
  };
}

function reportOf(
  results: PaperRun[],
  { effort, seed, machine, interrupted }: Omit<Reproduction, "claims" | "report">,
): Report {
  const tallies = VERDICTS.map(
    (verdict): Column<PaperRun> => [
      verdict.replace(/^./, (letter) => letter.toUpperCase()),
      "number",
      ({ findings }) => findings.filter((finding) => finding.verdict === verdict).length,
    ],
  );
  const summary = [
    paragraph(
      "Printed values are the papers' own, errors included. Ours come from this run, and each verdict is worked out " +
        "from them. A reconstruction is a definition that a paper omits and we supply. Only a paper's own claims are counted. " +
        "A reading of ours is a remark under the claim, and has no verdict.",
    ),
    paragraph(
      "Under each table and figure is the command that makes it, or the values in it that are ours. A title that begins " +
        "with “After” is our drawing of the same subject, not a copy of the paper's figure.",
    ),
    paragraph(`This is a ${effort} run with seed ${seed}. Machine: ${machine}.`),
    ...(interrupted ? [paragraph("It was stopped early. These are the papers that it finished.")] : []),
    tableOf(
      {
        name: "verdicts",
        title: "Verdicts",
        command: reproduceCommand(
          results.length < PAPERS.length ? results.map(({ paper }) => paper.id) : [],
          { effort, seed },
        ),
      },
      results,
      [["Paper", "text", ({ paper }) => paper.title], ...tallies],
    ),
  ];
  return {
    title: "N-Queens papers, reproduced",
    sections: [
      { title: "Summary", blocks: summary },
      ...results.map((result) => paperSection(result, reproduceCommand([result.paper.id], { effort, seed }))),
    ],
  };
}

/** Reruns the papers' experiments, sets the printed values beside ours, and judges each claim. */
export async function reproduce(options: ReproduceOptions = {}): Promise<Reproduction> {
  checkOptions("reproduce", options);
  const chosen = choosePapers(options.papers);
  const results: PaperRun[] = [];
  const report = progressReporter(options.onProgress);
  const lab = new Lab(effortOf(options), chooseSeed(options.seed), options.signal, (fraction, label) =>
    report((results.length + fraction) / chosen.length, `${chosen[results.length].id}: ${label}`),
  );
  try {
    for (const paper of chosen) {
      const all = await paper.run(lab);
      results.push({
        paper,
        findings: all.filter((one) => "claim" in one),
        blocks: all.filter((one) => "type" in one),
      });
    }
  } catch (error) {
    if (!hasCode(error, "aborted")) throw error;
  } finally {
    lab.close();
  }
  const heading = {
    format: "nqueens-reproduction",
    version: 1,
    effort: lab.effort,
    seed: lab.seed,
    machine: describeMachine(),
    interrupted: results.length < chosen.length,
  } as const;
  const claims = results.flatMap(({ paper, findings }) =>
    findings.map((finding) => ({ paper: paper.id, ...finding })),
  );
  return { ...heading, claims, report: reportOf(results, heading) };
}

import { quote } from "nqueens/text";
import { checkedChoice, contrastingPair } from "../methods/choices.ts";
import { knownMethods, knownPapers } from "../work/pools.ts";
import type { Link } from "./settings.ts";

async function requirePaper(paper: string): Promise<void> {
  const ids: string[] = (await knownPapers()).map(({ id }) => id);
  if (!ids.includes(paper))
    throw new Error(`There is no paper ${quote(paper)}. The papers are ${ids.join(", ")}.`);
}

/** Refuses a paper, method or option that does not exist. It fills in methods and revisions, so that a copy pins them. */
export async function checkedLink(link: Link): Promise<Link> {
  const { view, settings } = link;
  if (view !== "watch" && view !== "compare") return link;
  if (view === "compare" && settings.paper) await requirePaper(settings.paper);
  const known = await knownMethods();
  const usual = contrastingPair(known).slice(0, view === "watch" ? 1 : 2);
  const methods = settings.methods.map((choice) => checkedChoice(known, choice));
  return { view, settings: { ...settings, methods: methods.length > 0 ? methods : usual } } as Link;
}

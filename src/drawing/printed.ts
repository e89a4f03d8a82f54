// The documents round pages to print, which fit both A4 and US Letter.
import { htmlPage } from "./markup.ts";

const STYLE = `
@page { margin: 15mm; }
body { font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff; max-width: 180mm; margin: 0 auto; }
@media screen { section { margin: 15mm 5mm; } }
section + section { break-before: page; }
h1 { font-size: 16pt; margin: 0; }
p { margin: 2mm 0; }
figure { margin: 0; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; }`;

/** Each section starts a page. */
export const printedHtml = (title: string, style: string, sections: readonly string[]): string =>
  htmlPage(title, STYLE + style, sections.join("\n"));

export const printedLatex = (
  macros: string,
  pages: readonly string[],
): string => `\\documentclass[11pt]{article}
\\usepackage[a4paper,margin=15mm]{geometry}
\\usepackage{tikz}
\\pagestyle{empty}
\\setlength{\\parindent}{0pt}
${macros}
\\begin{document}
${pages.join("\n\\newpage\n")}
\\end{document}
`;

export { drawBoard } from "./drawing/board.ts";
export { drawBoards } from "./drawing/board-gallery.ts";
export { drawSheet } from "./drawing/board-sheet.ts";
export { drawChart } from "./drawing/chart.ts";
export { reportFigures, reportHtml } from "./drawing/report-page.ts";
export { drawTree } from "./drawing/tree.ts";
export { reportMarkdown } from "./text/report/markdown.ts";
export { type Axis, formatCell, type Point, type Series, tableCsv } from "./text/report/report.ts";
export { reportText } from "./text/report/text.ts";

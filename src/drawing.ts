export { type DrawBoardOptions, drawBoard } from "./drawing/board.ts";
export { type DrawBoardsOptions, drawBoards } from "./drawing/board-gallery.ts";
export { type DrawSheetOptions, drawSheet } from "./drawing/board-sheet.ts";
export { type ChartOptions, drawChart } from "./drawing/chart.ts";
export { reportFigures, reportHtml } from "./drawing/report-page.ts";
export { type DrawTreeOptions, drawTree } from "./drawing/tree.ts";
export { reportMarkdown } from "./report/markdown.ts";
export {
  type Axis,
  type Block,
  type Chart,
  formatCell,
  type Picture,
  type Point,
  type Report,
  type Series,
  type Table,
  tableCsv,
} from "./report/report.ts";
export { reportText } from "./report/text.ts";

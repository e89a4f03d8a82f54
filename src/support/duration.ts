export { formatDuration } from "./text.ts";

import { methods } from "nqueens/internal";
import { serve } from "nqueens/work";
import { recordRun } from "./record-run.ts";

const api = { methods, recordRun };

export type WatchApi = typeof api;

serve(api);

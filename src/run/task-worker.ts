import { serve } from "../base/work/serve.ts";
import { loadMethodHere } from "./own/load.ts";

const api = {
  runTask: async (method: string, input: unknown): Promise<unknown> =>
    (await loadMethodHere(method)).task?.(input as never),
};

export type TaskWorker = typeof api;

serve(api);

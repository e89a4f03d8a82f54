import { expose } from "comlink";
import { capturePrints, flushPrints, parentEndpoint } from "../platform/workers.ts";
import { type Reply, toFailure } from "./failure.ts";

/** What a worker offers: functions of cloneable data, which may be asynchronous. */
export type WorkerApi = Record<string, (...values: never[]) => unknown>;

/** The worker's side of a `Pool`. */
export function serve(api: WorkerApi): void {
  const answer = async (name: string, ...values: never[]): Promise<Reply> => {
    try {
      return { result: await api[name](...values) };
    } catch (error) {
      return { failure: toFailure(error) };
    } finally {
      await flushPrints();
    }
  };
  capturePrints();
  expose(answer, parentEndpoint());
}

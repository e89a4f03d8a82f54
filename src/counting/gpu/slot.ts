// One call's place on the GPU. It runs stages on some records, and reads their results once all tasks have signed.
import { messageOf } from "../../base/support/errors.ts";
import { Buffers } from "./buffers.ts";
import type { Stage } from "./device.ts";
import type { Cleared, Dispatcher, Load } from "./dispatcher.ts";
import { MOST, RESULT_WORDS } from "./records.ts";

/** Every sum starts at −1. So each count, and each check of one, tries the shaders' carrying too. */
const BLANK = new Uint32Array(MOST.records * RESULT_WORDS).fill(~0);

/** One sum of one record's result. None comes near 2^53. */
export type Results = (record: number, sum: number) => number;

export class Slot {
  readonly dispatcher: Dispatcher;
  readonly buffers: Buffers;
  /** For each record, the tasks that were sent. */
  #sent: number[] = [];

  constructor(dispatcher: Dispatcher, memory: number) {
    this.dispatcher = dispatcher;
    this.buffers = new Buffers(dispatcher.gpu.device, memory);
  }

  begin(records: number, words: Uint32Array<ArrayBuffer>): void {
    this.#sent = new Array(records).fill(0);
    this.buffers.write("records", words);
    this.buffers.write("results", this.#blank);
  }

  /** Each record has equally many of the loads. */
  run(stage: Stage, loads: readonly Load[], cleared?: Cleared): Promise<void> {
    const each = loads.length / this.#sent.length;
    for (let owner = 0; owner < loads.length; owner++)
      this.#sent[Math.floor(owner / each)] += loads[owner].tasks;
    return this.#guard(this.dispatcher.run(stage, this.buffers, loads, cleared));
  }

  /** A lost device or a refused command leaves work undone without a word, and that must not read as 0. */
  async read(): Promise<Results> {
    const words = await this.#guard(this.buffers.readResults(this.#blank));
    const results: Results = (record, sum) => {
      const at = record * RESULT_WORDS + 2 * sum;
      return (words[at + 1] | 0) * 2 ** 32 + words[at] + 1;
    };
    if (this.#sent.every((tasks, record) => results(record, 0) === tasks)) return results;
    throw this.dispatcher.failure("it left some of its work undone");
  }

  get #blank(): Uint32Array<ArrayBuffer> {
    return BLANK.subarray(0, this.#sent.length * RESULT_WORDS);
  }

  #guard<Result>(answer: Promise<Result>): Promise<Result> {
    return answer.catch((error) => {
      throw this.dispatcher.failure(messageOf(error));
    });
  }
}

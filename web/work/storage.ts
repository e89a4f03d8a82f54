// A browser may refuse storage, or have it full. What it refuses is kept for as long as the page is open.
import { orNothing } from "nqueens/internal";

const PREFIX = "nqueens.v1.";

const unstored = new Map<string, string>();

export const isUnstored = (key: string) => unstored.has(key);

export const recall = (key: string) =>
  unstored.get(key) ?? orNothing(() => localStorage.getItem(PREFIX + key));

/** Saves the text, or forgets the key if there is none. */
export function remember(key: string, text: string | undefined): void {
  unstored.delete(key);
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    if (text !== undefined) unstored.set(key, text);
  }
}

/** A record that is missing or damaged has no fields. The caller checks those that it has. */
export function recallRecord<Fields>(key: string): Partial<Fields> {
  return orNothing(() => JSON.parse(recall(key) ?? "{}")) ?? {};
}

export const rememberRecord = (key: string, record: object | undefined) =>
  remember(key, record && JSON.stringify(record));

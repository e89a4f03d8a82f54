/** Milliseconds after which a wait counts as a hang. A passing test never waits for it, even on a busy machine. */
export const PATIENCE = 180_000;

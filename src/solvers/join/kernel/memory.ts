// Linear memory holds the static tables, then what `claim` has handed out for good, then the work area.
// The work area is a stack that is emptied for each join. It grows on demand, up to a limit.

const PAGE_BITS = 16;
const ALIGNMENT: usize = 64;
/** Unrolled loops may read or write this far past the end of what they were given. */
const SLACK: usize = 128;

let workStart = aligned(__heap_base);
let workLimit: usize = 0;
export let usableEnd: usize = 0;

/** Where the next `take` will start. */
export let workEnd: usize = 0;

function aligned(address: usize): usize {
  return (address + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
}

function growTo(end: usize): bool {
  const missing = <i32>((end + SLACK) >> PAGE_BITS) + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Zeroed bytes that are never given back, or 0 if the host has none. Call it before `limitWork`. */
export function claim(bytes: usize): usize {
  const start = workStart;
  workStart = aligned(start + bytes + SLACK);
  return growTo(workStart) ? start : 0;
}

export function limitWork(bytes: usize): void {
  workLimit = workStart + bytes;
}

export function emptyWork(): void {
  workEnd = workStart;
}

export function workRoom(): usize {
  return workLimit - workEnd;
}

/** Gives back all that was taken since `workEnd` was this. */
export function rewindWork(end: usize): void {
  workEnd = end;
}

export function extendWork(end: usize): bool {
  const generous = min(workLimit, end + ((end - workStart) >> 2));
  if (end > workLimit || !growTo(generous)) return false;
  usableEnd = generous;
  return true;
}

/** Whether the work area reaches, or can be made to reach, this address. */
export function reaches(end: usize): bool {
  return end <= usableEnd || extendWork(end);
}

/** Bytes from the work area, holding leftovers, or 0 if they would pass its limit. */
export function take(bytes: usize): usize {
  const start = workEnd;
  if (!reaches(start + bytes)) return 0;
  workEnd = aligned(start + bytes + SLACK);
  return start;
}

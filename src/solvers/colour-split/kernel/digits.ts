// Chooses how many digits the tallies get: 0, 2, 3 or 4. Each costs a little at every visit, and each carry out
// of the last costs much. Hits vary a thousandfold between matrices, so the choice follows what the blocks find.

export let digits = 3;

// In processor cycles, as measured.
const CARRY: f32 = 70;
const DIGIT_PER_VISIT: f32 = 1.2;
const FLUSH_PER_TALLY: f32 = 28;
/** The choice changes once another would have saved this share of a block's cost. */
const PATIENCE: f32 = 0.5;

/** What more digits, or fewer, would have saved lately. */
let gainOfMore: f32 = 0;
let gainOfFewer: f32 = 0;

function costOf(count: i32, visits: u32, tallies: u32): f32 {
  return <f32>visits * (3.5 + <f32>count * DIGIT_PER_VISIT) + (count ? <f32>tallies * FLUSH_PER_TALLY : 0);
}

/** `carries` lanes carried out in the last block, and about `carriesWithFewer` would have with the next fewer digits. */
export function reviewDigits(visits: u32, tallies: u32, carries: u32, carriesWithFewer: u32): void {
  const more = digits ? min(digits + 1, 4) : 2;
  const fewer = digits > 2 ? digits - 1 : 0;
  const cost = costOf(digits, visits, tallies) + CARRY * <f32>carries;
  gainOfMore = max<f32>(0, gainOfMore + cost - costOf(more, visits, tallies));
  gainOfFewer = max<f32>(
    0,
    gainOfFewer + cost - costOf(fewer, visits, tallies) - CARRY * <f32>carriesWithFewer,
  );
  if (max(gainOfMore, gainOfFewer) <= PATIENCE * cost) return;
  digits = gainOfMore > gainOfFewer ? more : fewer;
  gainOfMore = 0;
  gainOfFewer = 0;
}

export function setDigits(count: i32): void {
  digits = count;
}

// What simple-statistics lacks.

/** P(|T| < √degrees · tan angle), by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function centralProbability(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let term = isOdd ? cosine : 1;
  let sum = 0;
  for (let power = degrees % 2; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
}

/** The series has a term per two degrees. Past this many, the 97.5% quantile moves by under 0.00003. */
const MAX_DEGREES = 100_000;

/**
 * The value that Student's t stays below with the given probability: `studentQuantile(0.975, 9)` is the
 * 2.262 of a 95% interval from ten samples. Fractional degrees of freedom are rounded down, which widens it.
 */
export function studentQuantile(probability: number, degreesOfFreedom: number): number {
  const degrees = Math.min(Math.floor(degreesOfFreedom), MAX_DEGREES);
  if (!(degrees >= 1)) return Number.NaN;
  const wanted = Math.abs(2 * probability - 1);
  let low = 0;
  let high = Math.PI / 2;
  for (let step = 0; step < 50; step++) {
    const middle = (low + high) / 2;
    if (centralProbability(middle, degrees) < wanted) low = middle;
    else high = middle;
  }
  return Math.sign(probability - 0.5) * Math.sqrt(degrees) * Math.tan(low);
}

export interface Interval {
  low: number;
  high: number;
}

const NORMAL_97_5 = 1.959963984540054;

/** Wilson's 95% interval for a success rate. Unlike the textbook ± it is sound at 0 of 20 and at 20 of 20. */
export function wilsonInterval(successes: number, trials: number): Interval {
  const z2 = NORMAL_97_5 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const margin =
    (NORMAL_97_5 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return { low: successes === 0 ? 0 : centre - margin, high: successes === trials ? 1 : centre + margin };
}

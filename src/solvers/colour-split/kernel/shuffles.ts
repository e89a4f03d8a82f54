import { zipHigh, zipLow } from "../../join/kernel/planes";

function storeFour(out: usize, step: u32, a: v128, b: v128, c: v128, d: v128): void {
  const e = zipLow(a, c);
  const f = zipHigh(a, c);
  const g = zipLow(b, d);
  const h = zipHigh(b, d);
  v128.store(out, zipLow(e, g));
  v128.store(out + step, zipHigh(e, g));
  v128.store(out + 2 * step, zipLow(f, h));
  v128.store(out + 3 * step, zipHigh(f, h));
}

/** Copies 8 × 8 values of 16 bits, with rows turned into columns. The two places may be the same. */
export function copyTransposed(source: usize, sourceStep: u32, out: usize, outStep: u32): void {
  const a = v128.load(source);
  const b = v128.load(source + sourceStep);
  const c = v128.load(source + 2 * sourceStep);
  const d = v128.load(source + 3 * sourceStep);
  const e = v128.load(source + 4 * sourceStep);
  const f = v128.load(source + 5 * sourceStep);
  const g = v128.load(source + 6 * sourceStep);
  const h = v128.load(source + 7 * sourceStep);
  inline.always(storeFour(out, outStep, zipLow(a, e), zipLow(b, f), zipLow(c, g), zipLow(d, h)));
  inline.always(
    storeFour(out + 4 * outStep, outStep, zipHigh(a, e), zipHigh(b, f), zipHigh(c, g), zipHigh(d, h)),
  );
}

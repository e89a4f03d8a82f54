import { serve } from "../../base/work/serve.ts";
import { basePattern, type Operation, rakhyaGroup, tryVariant } from "../../methods/constructions/rakhya.ts";
import { meanSeconds } from "../clock.ts";

const api = {
  isReady: () => true,

  timeVariant(n: number, operations: readonly Operation[]): Promise<number> {
    const base = basePattern(n);
    return meanSeconds(() => tryVariant({ base, operations }));
  },

  timeGroup: (n: number) => meanSeconds(() => rakhyaGroup(n)),

  tryVariants: (base: Int32Array, variants: readonly (readonly Operation[])[]) =>
    variants.map((operations) => tryVariant({ base, operations })),
};

export type KaurWorker = typeof api;

serve(api);

import { solve } from "nqueens";
import { serve } from "nqueens/work";

const api = { solve: (n: number, seed: number) => solve(n, { seed }) };

export type SolutionApi = typeof api;

serve(api);

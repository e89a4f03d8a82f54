import { type Board, generate } from "nqueens/internal";

export const regionPuzzle = async (n: number): Promise<Board> => (await generate("regions", n)).board;

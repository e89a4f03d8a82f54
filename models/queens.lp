% N-Queens with fixed queens and blocked squares, for the facts that `nqueens show BOARD -o board.lp` writes:
%   clingo queens.lp board.lp | nqueens check - --board BOARD

#defined block/2.

index(1..N) :- board(N).

% One queen in each row. A fixed queen is a fact, and so is her row's choice.
{ queen(R, C) : index(C) } = 1 :- index(R).

:- queen(R, C), block(R, C).
:- index(C), not { queen(R, C) } = 1.
:- board(N), D = 2..2*N, 2 { queen(R, D - R) : index(R) }.
:- board(N), D = 1-N..N-1, 2 { queen(R, R - D) : index(R) }.

#show queen/2.

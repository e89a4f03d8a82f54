% N-Queens with blocked squares, for the data that `nqueens show BOARD -o board.dzn` writes:
%   minizinc queens.mzn board.dzn | nqueens check - --board BOARD

include "alldifferent.mzn";

int: n;
% Square k is blocked: it is in row row[k] and column col[k], counting from 1.
int: m;
array[1..m] of 1..n: row;
array[1..m] of 1..n: col;

% The column of each row's queen.
array[1..n] of var 1..n: q;

constraint alldifferent(q);
constraint alldifferent([q[r] + r | r in 1..n]);
constraint alldifferent([q[r] - r | r in 1..n]);
constraint forall(k in 1..m)(q[row[k]] != col[k]);

solve :: int_search(q, first_fail, indomain_median) satisfy;

// What two builds are asked. Each case runs in a new folder that holds FILES, and every random run has a seed.
import { readFileSync } from "node:fs";

const EXHAUSTIVE = ["brute-force", "permutations", "backtracking", "bitmask", "forward-checking"];
const LOCAL = ["hill-climbing", "annealing", "beam", "genetic", "min-conflicts", "cuckoo", "local-search"];
const METHODS = [...EXHAUSTIVE, ...LOCAL, "construction", "kesri", "rakhya", "batched", "exact", "first"];
const FORMATS = "grid unicode list pairs chess fen json csv leetcode tikz param dzn asp cnf svg".split(" ");
const KINDS = ["puzzle", "completion", "blocked", "diagonals"];

const PLACEMENTS = {
  "list.txt": "2 4 1 3\n",
  "zero.txt": "Solution 1:\n[1, 3, 0, 2]\nFound it\n",
  "faulty.txt": "1 2 2 4\n",
  "pairs.txt": "(1,2) (2,4)\n",
  "chess.txt": "a2 b4 c1 d3\n",
  "grid.txt": "| . | Q | . | . |\r\n| . | . | . | Q |\r\n| Q | . | . | . |\r\n| . | . | Q | . |\r\n",
  "leetcode.txt": '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]\n',
  "board.fen": "1Q2/3Q/Q3/2Q1 w - - 0 1\n",
  "cells.csv": "row,column\n1,2\n2,4\n3,1\n4,3\n",
  "facts.lp": "queen(1,2) queen(2,4) queen(3,1) queen(4,3)\n",
  "many.txt": "2 4 6 1 3 5\n4 1 5 2 6 3\n2 4 6 1 3 5\n",
  "cube.txt": "4 x 4 x 4\n(1,1,1) (1,2,3) (4,4,4)\n",
  "ragged.txt": ".Q..\n...Q\nQ..\n..Q.\n",
  "empty.txt": "",
};

const PUZZLES = {
  "reserved.txt": ".*...\n.....\n*....\n...*.\n.....\n",
  "tight.txt": ". # # # #\n. . . . .\n. . . . .\n. # # # #\n. . . . .\n",
  "batch.txt": "6 1 3 4 5\n5 2 2\n4 1 1\n",
  "sizes.txt": "4\n3\n12\n",
  "init.param": "letting n = 8\nletting init = [[3, 3], [4, 1]]\n",
  "blocks.param": "letting n = 6\nletting blocks = [[1, 2], [3, 3]]\n",
  "board.json":
    '{"format":"nqueens-board","version":1,"n":8,"queens":[[0,1]],"blocked":[[2,2]],"diagonals":[{"kind":"sum","index":3}]}\n',
};

const RULED = {
  "regions.txt": "AABB\nAABB\nCCDB\nCDDD\n",
  "walls.txt": "rules: 3x4, place 4\n. W . .\n. . W .\n. . . .\n",
};
const OTHER_BOARDS = [
  "7 --rules torus",
  "10 --rules superqueen",
  "5 --rules semiqueen",
  "4x6",
  "5 --place 3",
];

const exhaustive = (body) =>
  `export default { can: { exhaustive: true, random: false }, *run({ board }) { ${body} } };`;
const yields = (queens) => `yield { type: "solution", queens: [${queens}] };`;
const MODULES = {
  "honest.mjs": exhaustive(`${yields([1, 3, 0, 2])} ${yields([2, 0, 3, 1])} return { exhausted: true };`),
  "denies.mjs": exhaustive("return { exhausted: true };"),
  "repeats.mjs": exhaustive(`${yields([1, 3, 0, 2]).repeat(3)} return { exhausted: true };`),
  "wrong.mjs": exhaustive(yields([0, 1, 2, 3])),
  "throws.mjs": exhaustive('throw new Error("mine");'),
  "broken.mjs": "export default (",
};

const comparison = new URL("../../test/studies/fixtures/comparison-1.json", import.meta.url);

export const FILES = {
  ...PLACEMENTS,
  ...PUZZLES,
  ...RULED,
  ...MODULES,
  "comparison.json": readFileSync(comparison, "utf8"),
};

const each = (values, make) => (Array.isArray(values) ? values : Object.keys(values)).flatMap(make);
const lines = (text) => text.trim().split(/\s*\n\s*/);

/** Keeps the fields of a comparison that do not depend on time. */
const UNTIMED =
  "rows.map(({ trials, successful, failed, ...row }) => [row, trials.map(({ seconds, ...run }) => run)])";
const untimed = `"$NODE" -p 'JSON.stringify(JSON.parse(fs.readFileSync(0)).${UNTIMED})'`;

const ARGUMENTS = [
  ...each(METHODS, (method) => [
    `solve 6 --method ${method} --seed 1 --json`,
    `solve 7 --method ${method} --seed 2 --stats`,
    `solve 3 --method ${method} --seed 3`,
    `solve 6 --method ${method} --seed 4 --queen 1,2`,
    `list 5 --method ${method}`,
  ]),
  ...each(LOCAL, (method) => `solve 30 --method ${method} --seed 5 --json`),
  ...each(EXHAUSTIVE, (method) => [`count 6 --method ${method} --block 1,2`, `tree 4 --method ${method}`]),
  ...each(FORMATS, (format) => [
    `solve 6 --format ${format}`,
    `show board.json --format ${format}`,
    `list 4 --format ${format}`,
  ]),
  ...each(PLACEMENTS, (file) => [`check ${file}`, `check ${file} --json`, `show ${file}`]),
  ...each(PUZZLES, (file) => [`solve ${file}`, `solve ${file} --json`, `count ${file}`]),
  ...each([...OTHER_BOARDS, ...Object.keys(RULED)], (board) => [
    ...each(["count", "solve", "show"], (command) => [`${command} ${board}`, `${command} ${board} --json`]),
    `list ${board} --limit 5`,
    `show ${board} --format cnf | grep -v ^p | sort -u | cksum`,
    `solve ${board} --json | nqueens check -`,
  ]),
  ...each(MODULES, (file) => [
    ...each(["solve", "count", "list"], (command) => `${command} 4 --method ./${file}`),
    `compare --methods ./${file},bitmask --sizes 4 --runs 1 --seed 1 --all --json | ${untimed}`,
  ]),
  ...each(KINDS, (kind) => [`generate ${kind} 10 --seed 1`, `generate ${kind} 14 --seed 2 --format json`]),
  ...each(["text", "svg", "dot", "json"], (format) => `tree 5 --queen 1,2 --format ${format}`),
  ...each(
    ["txt", "csv", "json", "md", "svg", "html"],
    (type) => `compare --load comparison.json -o out.${type}`,
  ),
  ...each(
    ["solve 4", "list 4", "show list.txt", "check list.txt", "tree 4", "generate puzzle 6 --seed 1"],
    (words) => each(["out.json", "out.csv", "out.xyz", "missing/out.txt"], (file) => `${words} -o ${file}`),
  ),
  ...lines(`
    --version
    cuont 8
    count 0 1 2 3 8 13
    count 12 --fundamental --json
    count 16 --threads 2 --double-check
    count 14 --queen 1,2 --block 5,5 --memory 16MB
    count 4 --dimensions 3 --json
    count 12 --part 2/3
    count 1..7 --format bfile
    count 12 --symmetric half-turn
    count 9 --by-square
    count 9 --by-square --queen 1,2 --json
    solve 10 --index 500
    solve 10 --uniform --seed 1
    solve 10 --uniform --seed 1 --queen 1,2
    check faulty.txt --rules torus
    check list.txt --rules superqueen --json
    check list.txt --goal all --size 4
    generate regions 6 --seed 1
    count 16 --forecast --samples 16 --seed 1 --threads 1
    count 8 --checkpoint q.ckpt && nqueens count 9 --checkpoint q.ckpt; echo $?; rm q.ckpt
    count 9 --part 1/2 --checkpoint a.ckpt; nqueens merge a.ckpt --json; echo $?; rm a.ckpt
    count 9 --checkpoint a.ckpt; nqueens merge a.ckpt --audit 3 --seed 1 -o out.csv; rm a.ckpt
    count 24 --timeout 0.05
    count 31
    count 4.5
    count 8 --threads 0
    count 8 --memory 1KB
    count 8 --part 5/4
    count 8 --queen 9,1
    count 8 --queen 1,1 --fundamental
    count 8 --fundemental
    count 8 --method annealing
    count missing.txt
    merge list.txt
    merge missing.ckpt
    solve 4 3 6
    solve 4 3 6 --format csv | cut -d, -f1-5,7
    solve 1000 --seed 1
    solve 100000 --seed 2 | cksum
    solve 200 --queen 1,1 --queen 7,90
    solve 30 --first --format list
    solve 8 --per-column --base 0 --format list
    solve 5 --queen 1,2 --queen 3,4
    solve 4 --method hill-climbing --start "1 3 4 2" --seed 1
    solve 8 --method hill-climbing:levelMoves=100:restarts=10 --seed 1 --json
    solve 8 --method cuckoo:literal --seed 1
    solve 8 --method beam --option width=2 --seed 1 --json
    solve 8 --method beam --option wdith=2
    solve 8 --method beam:width=0
    solve 8 --method backtraking
    solve 60 --method backtracking --timeout 0.05
    solve 4 --dimensions 3 --seed 1
    solve 5 --dimensions 3 --seed 1 --json
    solve 3 --dimensions 4 --seed 1 --format pairs
    solve 0
    solve tight.txt --json > a.json; nqueens check a.json --board tight.txt
    list 8 --fundamental
    list 6 --fundamental --format json
    list 8 --limit 3 --json
    list 11 | cksum
    list 20 | head -1
    list init.param
    list 8 --method rakhya --threads 2
    check many.txt --all
    check list.txt faulty.txt missing.txt --csv
    check list.txt --size 5
    check list.txt --size 4 --queen 1,3
    check list.txt --board reserved.txt
    check - < list.txt
    check list.txt --from json
    show pairs.txt --size 6 --column-first --origin bottom
    show list.txt --per-column --format pairs
    show list.txt --write-per-column --format list
    show many.txt --pick 2
    show list.txt --attacks
    show list.txt --attacks --format svg
    show cube.txt --format svg
    show reserved.txt --queen-mark '*'
    generate puzzle 3 --seed 1
    generate maze 8
    tree 6 --first --depth 2
    tree 8 --max-nodes 100
    tree 4 --method annealing
    methods
    methods --json
    methods cuckoo
    compare --methods backtracking,annealing,beam:width=2 --sizes 4..8 --runs 3 --seed 1 --json | ${untimed}
    compare --methods exact,bitmask --boards reserved.txt tight.txt --all --runs 2 --seed 1 --json | ${untimed}
    compare --sizes 8..4
    compare --load list.txt
    reproduce kesri --quick --seed 1
    reproduce nobody
    estimate 20 --samples 1000 --seed 1 --threads 2
    estimate 60 --samples 1000 --seed 2 --json
    estimate 5000
    estimate 3 --seed 1 --json
    estimate 8 --seconds 0
    workbench --folder --json
    workbench --port 70000
  `),
];

export const COMMANDS = ARGUMENTS.map((words) => `nqueens ${words}`);

/** Each gets a server of its own. */
export const CLUSTER_COMMANDS = [
  ["submit 12 --json", "work --drain --threads 1 --name one", "wait 12", "status --json", "remove 12"],
  ["submit 24", "cancel 24 --json", "export 24 -o missing/q.ckpt", "wait 24"],
  ["submit 31", "wait 9"],
].map((steps) => steps.map((words) => `nqueens cluster ${words}; echo $?`).join("; "));

export const CALLS = [
  ...each(METHODS, (method) => [
    `solve(6, { method: "${method}", seed: 7 })`,
    `[...trace(5, { method: "${method}", seed: 8 })].filter(({ type }) => type !== "tick").slice(0, 300)`,
  ]),
  ...each(FORMATS, (format) => `formatBoard([1, 3, 0, 2], { format: "${format}", base: 0 })`),
  ...each(
    { ...PLACEMENTS, ...PUZZLES },
    (file) => `readBoardFile("${file}", { purpose: "${file in PUZZLES ? "solve" : "check"}" })`,
  ),
  ...each(KINDS, (kind) => `generate("${kind}", 12, { seed: 3 })`),
  ...lines(`
    count(13)
    count({ n: 10, queens: [[0, 1]], diagonals: [{ kind: "sum", index: 4 }] })
    count(9, { fundamental: true, doubleCheck: true })
    count(8, { fundemental: true })
    count({ n: 8, m: 10 })
    count({ n: 8, blokced: [[0, 0]] })
    count({ n: 4, dimensions: 3 })
    count({ n: 8, columns: 10 })
    count({ n: 7, rules: { names: ["torus"] } })
    solve({ n: 8, rules: { place: 9, walls: [[3, 3]] } })
    [...solutions({ n: 2, rules: { columns: 3 } })]
    check([0, 2, 4, 1, 3], { board: { n: 5, rules: { names: ["superqueen"] } } })
    count(4.5)
    count(31)
    count(26, { timeout: 0.01 })
    count(20, { signal: AbortSignal.abort() })
    count(8, { resume: {} })
    countPart(10, "1/2")
    countWithCheckpoint(9, "q.ckpt").finally(() => process.getBuiltinModule("fs").rmSync("q.ckpt"))
    merge([(await countPart(9, "1/2")).saved, (await countPart(9, "2/2")).saved])
    writeCheckpoint("q.ckpt", { ...(await countPart(6, "1/1")).saved, seconds: 0 })
    (await forecast(16, { samples: 16, seed: 1, threads: 1 })).solutions
    estimate(20, { samples: 1000, seed: 1 })
    solve(4, { dimensions: 3, seed: 1 })
    solve(8, { method: "cuckoo:literal", seed: 1 })
    solve(4, { method: "./honest.mjs" })
    solve(4, { method: "./denies.mjs" })
    solve(8, { seed: -1 })
    solve({ n: 4, queens: [1, 3, 0, 2] })
    [...solutions(7, { fundamental: true })].map((queens) => [queens, classSize(queens)])
    [...solutions({ n: 8, blocked: [[0, 0]], queens: [[3, 3]] })]
    solutionsBySquare(7)
    check([0, 1, 2, 2])
    check([[0, 0], [0, 0]], { size: 4 })
    check("2413")
    checkAll(6, [[1, 3, 5, 0, 2, 4]])
    checkPrices(5, { rows: [[0, -1]] })
    attackCounts([1, 3, 0, 2])
    readBoards("[1, 2]", { purpose: "solve" })
    readBoards(new TextEncoder().encode("2 4 1 3"), { perColumn: true })
    [...formatChunks([1, 3, 0, 2], { format: "pairs" })].map((chunk) => Buffer.from(chunk)).join("")
    formats()
    methods()
    solveCube(5, { seed: 1 })
    countCube(3)
    checkCube([[0, 0, 0], [0, 0, 0], [2, 2, 2]])
    tree(4)
    drawTree(await tree(4), { format: "dot" })
    drawBoard([0, 1, 3, 2], { attacks: true })
    parseSizes("4..6,10..30:10")
    papers()
    (await compare({ methods: ["genetic", "kesri"], sizes: [6, 8], runs: 2, seed: 1 })).${UNTIMED}
    compare({ methods: [], sizes: [4] })
    readComparison("{}")
    (await reproduce({ papers: ["kesri"], quick: true, seed: 1 })).claims
    formatCell(0.00125, "seconds")
  `),
];

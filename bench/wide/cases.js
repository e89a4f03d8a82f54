// Each case is an input that nobody has tuned for and its tuned neighbour, as commands and as calls of the library.

const SIDE = 1000;
const everySquare = Array.from(
  { length: SIDE ** 2 },
  (_, at) => `(${Math.floor(at / SIDE) + 1},${(at % SIDE) + 1})\n`,
);

export const FILES = {
  "full.txt": everySquare.join(""),
  "faulty.txt": "1 2 2 4\n",
  "right.txt": "2 4 1 3\n",
  "steps.mjs": `const n = Number(process.argv[2]);
console.log(Array.from({ length: n }, (_, row) => ((2 * row) % n) + 1).join(" "));\n`,
};

export const PREPARATIONS = [
  "solve 200000 -o list.txt",
  "solve 200000 -f pairs -o pairs.txt",
  "solve 1000 -f grid -o grid.txt",
  "solve 1000 -f list -o row.txt",
  "count 10 --checkpoint plain.ckpt",
  "count 10 --queen 1,2 --checkpoint fixed.ckpt",
  "count 16 --checkpoint plain16.ckpt",
  "count 16 --block 3,5 --checkpoint blocked16.ckpt",
];

const TORUS = '{ names: ["torus"] }';
const SUPERQUEEN = '{ names: ["superqueen"] }';

/** Each row is the words and the call of the untuned input, then those of its neighbour, and then any settings. */
const atScale = (scale, rows) =>
  rows.map(([words, call, nearWords, nearCall, settings]) => ({
    scale,
    cli: [words, nearWords],
    library: call && [call, nearCall],
    ...settings,
  }));

const FAULTY = { statuses: [0, 1] };

const counts = (n, bySquare) => {
  const plain = [`count ${n}`, `count(${n})`];
  return [
    [`count ${n} --by-square`, `countAndReport(${n}, { bySquare: true })`, ...plain, bySquare],
    [`count ${n - 1}x${n}`, `count({ n: ${n - 1}, rules: { columns: ${n} } })`, ...plain],
    [`count ${n} --block 2,5`, `count({ n: ${n}, blocked: [[1, 4]] })`, ...plain],
    [`count ${n} --rules superqueen`, `count({ n: ${n}, rules: ${SUPERQUEEN} })`, ...plain],
    [`solve ${n} --index 90`, `solve(${n}, { index: 89 })`, ...plain],
  ];
};

const lists = (n) => {
  const plain = [`list ${n}`, `listChunks(${n})`];
  return [
    [`list ${n} -f grid`, `listChunks(${n}, { format: "grid" })`, ...plain],
    [`list ${n} --fundamental`, `listChunks(${n}, { fundamental: true })`, ...plain],
    [`list ${n} --block 2,5`, `listChunks({ n: ${n}, blocked: [[1, 4]] })`, ...plain],
  ];
};

const solves = (n, fair) => [
  [
    `solve ${n} --queen 1,2`,
    `solve({ n: ${n}, queens: [[0, 1]] })`,
    `solve ${n} --seed 1`,
    `solve(${n}, { seed: 1 })`,
  ],
  [
    `solve ${fair} --uniform --seed 1`,
    `solve(${fair}, { uniform: true, seed: 1 })`,
    `solve ${fair} --seed 1`,
    `solve(${fair}, { seed: 1 })`,
  ],
];

const others = (n, treeSize, samples) => [
  [
    `generate regions ${n} --seed 1`,
    `generate("regions", ${n}, { seed: 1 })`,
    `generate puzzle ${n} --seed 1`,
    `generate("puzzle", ${n}, { seed: 1 })`,
  ],
  [
    `tree ${treeSize} -m forward-checking`,
    `tree(${treeSize}, { method: "forward-checking" })`,
    `tree ${treeSize}`,
    `tree(${treeSize})`,
  ],
  [
    `estimate 37 --samples ${samples} --seed 1`,
    `estimate(37, { samples: ${samples}, seed: 1 })`,
    `estimate 27 --samples ${samples} --seed 1`,
    `estimate(27, { samples: ${samples}, seed: 1 })`,
  ],
  [
    `compare -m exact --sizes ${n} --block 1,1 --runs 2`,
    `experiments.compare({ methods: ["exact"], boards: [{ name: "a", board: { n: ${n}, blocked: [[0, 0]] } }], runs: 2 })`,
    `compare -m bitmask --sizes ${n} --runs 2`,
    `experiments.compare({ methods: ["bitmask"], sizes: [${n}], runs: 2 })`,
  ],
];

const merges = (untuned, tuned) =>
  [untuned, tuned].flatMap((file) => [
    `merge ${file} --audit 20 --seed 1`,
    `node.merge(["${file}"], { audit: 20, seed: 1 })`,
  ]);

const grades = (untuned, tuned) =>
  [untuned, tuned].flatMap((n) => [
    `grade steps.mjs --sizes ${n}`,
    `node.grade("steps.mjs", { sizes: [${n}] })`,
  ]);

const checking = (file, options = "{}", flags = "") => [
  `check ${file}${flags}`,
  `checkText(text("${file}"), ${options})`,
];

const showing = (file, format) => [
  `show ${file} -f ${format}`,
  `formatChunks(readBoards(text("${file}")).boards[0], { format: "${format}" })`,
];

const reproducing = (paper) => [
  `reproduce ${paper} --quick --seed 1`,
  `experiments.reproduce({ papers: ["${paper}"], quick: true, seed: 1 })`,
];

// `bench cluster` and `bench workbench` cover the two commands that need a server or a browser.
export const CASES = [
  ...atScale("small", [
    ...counts(9),
    ...lists(8),
    ...solves(12, 12),
    ...others(8, 5, 1000),
    ["count 3 --dimensions 3", "count(3, { dimensions: 3 })", "count 8", "count(8)"],
    [...checking("faulty.txt", `{ rules: ${TORUS} }`, " --rules torus"), ...checking("right.txt"), FAULTY],
    [...showing("right.txt", "tikz"), ...showing("right.txt", "list")],
    merges("fixed.ckpt", "plain.ckpt"),
    grades(35, 5),
    ["methods cuckoo", 'methods("cuckoo")', "count 8", "count(8)"],
  ]),
  ...atScale("large", [
    ...counts(17, { atMost: 8 }),
    ...lists(14),
    ...solves(1_000_000, 20),
    ...others(14, 10, 20_000),
    ["count 6 --dimensions 3", "count(6, { dimensions: 3 })", "count 17", "count(17)"],
    [`solve 997 --rules torus`, `solve({ n: 997, rules: ${TORUS} })`, "solve 997", "solve(997)"],
    [...checking("full.txt", `{ rules: ${TORUS} }`, " --rules torus"), ...checking("full.txt"), FAULTY],
    [...checking("pairs.txt"), ...checking("list.txt")],
    [...checking("grid.txt"), ...checking("row.txt")],
    [...showing("list.txt", "param"), ...showing("list.txt", "list")],
    merges("blocked16.ckpt", "plain16.ckpt"),
    grades(100_001, 5),
    [...reproducing("kaur"), ...reproducing("kesri")],
  ]),
];

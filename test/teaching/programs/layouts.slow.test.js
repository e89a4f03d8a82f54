import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, markSheet, markSheetCsv } from "../../../src/node.ts";
import { scratchFolder } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import { classOf, describeWithPython, echo, reasonsOf, writeZip, zipOf } from "./class.js";

const options = { sizes: [4], timeout: PATIENCE / 1000 };
const RIGHT = echo("2 4 1 3");

/** What a student hands in, with the verdict that it deserves. Most are scripts, which start quickly. */
const works = () => [
  ["right", { "queens.sh": RIGHT }],
  ["wrong", { "queens.sh": echo("1 2 3 4") }],
  ["right", { "main.py": "from board import answer\nprint(answer)", "board.py": "answer = [1, 3, 0, 2]" }],
  ["not run", { "report.pdf": "%PDF" }],
  ["crashed", { "queens.sh": "#!/bin/sh\nkill -SEGV $$" }],
  [
    "right",
    {
      "work.zip": zipOf({
        "hw/run.sh": "#!/bin/sh\ncat data.txt",
        "hw/data.txt": "3 1 4 2",
        "__MACOSX/hw/._run.sh": "",
      }),
    },
  ],
  ["unreadable", { "queens.sh": echo("Hello") }],
  ["right", { "queens.sh": RIGHT, "notes.txt": "1 2 3 4" }],
  ["right", { "queens.py.txt": "print([1, 3, 0, 2])" }],
  ["wrong", { "solve.sh": echo("No solution"), "README.md": "" }],
];

const LAYOUTS = {
  Canvas: (who, at, file, number) =>
    `${who}_${at % 7 ? "" : "LATE_"}${100 + at}_${5000 + 2 * at + number}_${at > 9 ? file.replace(".", "-1.") : file}`,
  Moodle: (who, at, file) => `${who}_${100 + at}_assignsubmission_file${at % 2 ? "_" : ""}/${file}`,
  "Moodle's flat mode": (who, at, file) => `${who}_${100 + at}_assignsubmission_file_${file}`,
  Classroom: (who, _, file) => `queens-submissions/queens-${who}/${file}`,
  "plain folders": (who, _, file) => `${who}/${file}`,
};

const EXTRAS = {
  Moodle: { "pupil0_100_assignsubmission_onlinetext/onlinetext.html": "See my file" },
  "Moodle's flat mode": { "pupil0_100_assignsubmission_onlinetext_onlinetext.html": "See my file" },
  Classroom: { "queens-submissions/queens-pupil0/.git/hooks/update.sample": echo("") },
};

const verdictsOf = ({ programs }) =>
  programs.map(({ student, results }) => `${student}: ${results[0].verdict}`).sort();

describeWithPython("a class of 30", () => {
  test("each work gets its verdict alone", async () => {
    for (const [verdict, files] of works()) {
      const { programs } = await grade(
        classOf(Object.fromEntries(Object.entries(files).map(([name, text]) => [`one/${name}`, text]))),
        options,
      );
      expect(programs.map(({ results }) => results[0].verdict)).toEqual([verdict]);
    }
  });

  test.for(Object.keys(LAYOUTS))(
    "gets those verdicts in the layout of %s, and as its zip",
    async (layout) => {
      const [files, expected, all] = [{ ...EXTRAS[layout] }, [], works()];
      for (let at = 0; at < 30; at++) {
        const [verdict, own] = all[at % all.length];
        for (const [number, [file, text]] of Object.entries(own).entries())
          files[LAYOUTS[layout](`pupil${at}`, at, file, number)] = text;
        expected.push(`pupil${at}: ${verdict}`);
      }
      for (const path of [classOf(files), writeZip(join(scratchFolder(), "export.zip"), files)]) {
        const grades = await grade(path, options);
        expect(verdictsOf(grades)).toEqual(expected.sort());
        expect(markSheetCsv(grades).trim().split("\n").length).toBe(31);
        expect(markSheet(grades).sections[0].blocks[0].rows.length).toBe(30);
        const { id } = grades.programs.find(({ student }) => student === "pupil7");
        expect(id).toBe(/Canvas|Moodle/.test(layout) ? "107" : null);
      }
    },
  );
});

describeWithPython("one row for each student", () => {
  test("a loose file is nobody's helper, and a pattern marks as the folder does", async () => {
    const folder = classOf({
      "ana.py": "from itertools import permutations\nprint([1, 3, 0, 2])",
      "ana.pdf": "",
      "permutations.py": "def solve(): print([2, 0, 3, 1])\nsolve()",
      "copier.py": "import permutations",
      "dan.html": "<p>My answer</p>",
      "eve/run.py": "from board import answer\nprint(answer)",
      "eve/board.py": "answer = [1, 3, 0, 2]",
      "two/a.py": "print(1)",
      "two/b.py": "print(2)",
      "empty/": "",
      "README.md": "",
    });
    const grades = await grade(folder, options);
    expect(reasonsOf(grades, "student")).toEqual({
      ana: null,
      permutations: null,
      eve: null,
      copier: "It needs permutations, which was not handed in and is not installed here.",
      dan: "No program was handed in, only dan.html.",
      two: "There are several programs: a.py, b.py. Give the right one the name main.py.",
      empty: "The folder is empty: nothing was handed in.",
    });
    expect(grades.skipped.toSorted()).toEqual(["README.md", "ana.pdf"]);
    const matching = (pattern) =>
      readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
    expect(verdictsOf(await grade(matching(/./), options))).toEqual(verdictsOf(grades));
    expect(verdictsOf(await grade(matching(/\.py$/), options))).toEqual([
      "ana: right",
      "copier: not run",
      "permutations: right",
    ]);
    expect(verdictsOf(await grade(join(folder, "eve/run.py"), options))).toEqual(["run: right"]);
  });

  test("Canvas's names are read in all their forms, and look-alikes are not", async () => {
    const folder = classOf({
      "doejane_11_501_main.sh": "#!/bin/sh\ncat my_data.txt",
      "doejane_11_502_my_data.txt": "2 4 1 3",
      "doejane_12_503_main.sh": echo("1 2 3 4"),
      "müllerjosé_LATE_13_text.html": "",
      "LATE_anon_aB3x9_504_q.sh": RIGHT,
      "hw_1_2_ana.sh": RIGHT,
      "hw_1_2_ben.sh": RIGHT,
      "kim_2027_1_q.sh": RIGHT,
      "lou_2027_2_q.sh": RIGHT,
    });
    const scripts = readdirSync(folder).flatMap((name) => (name.endsWith(".sh") ? join(folder, name) : []));
    const expected = [
      "anon_aB3x9: right",
      "doejane: right",
      "doejane: wrong",
      "hw_1_2_ana: right",
      "hw_1_2_ben: right",
      "kim_2027_1_q: right",
      "lou_2027_2_q: right",
    ];
    expect(verdictsOf(await grade(scripts, options))).toEqual(expected);
    expect(verdictsOf(await grade(folder, options))).toEqual([...expected, "müllerjosé: not run"]);
  });

  test("looping links and bad archives cost only their owner", async () => {
    const folder = classOf({
      "ana.sh": RIGHT,
      "loops/main.sh": RIGHT,
      "huge.zip": zipOf({ "main.sh": RIGHT, zeros: 257 * 2 ** 20 }),
      "climbs.zip": zipOf({ "a/../../main.sh": RIGHT }),
      "damaged.zip": "PK",
    });
    for (const name of ["loops/a", "loops/b", "circle"]) symlinkSync(".", join(folder, name));
    symlinkSync("knot.py", join(folder, "knot.py"));
    expect(reasonsOf(await grade(folder, options), "student")).toEqual({
      ana: null,
      loops: null,
      huge: "It has over 2,000 files or 256 MB.",
      climbs: "climbs.zip cannot be unpacked: a/../../main.sh points outside it.",
      damaged: "damaged.zip cannot be unpacked: it is no zip, or was cut short.",
      circle: expect.stringContaining("looping link"),
      knot: expect.stringContaining("looping link"),
    });
    const many = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`class/ben/${at}.txt`, ""]));
    const path = writeZip(join(scratchFolder(), "class.zip"), { ...many, "class/ana/main.sh": RIGHT });
    expect(verdictsOf(await grade(path, options))).toEqual(["ana: right", "ben: not run"]);
  });

  const zipped = (text) => zipOf({ "q.sh": text });
  const WRONG = echo("1 2 3 4");

  test.for([
    ["zips", () => ({ "ana.zip": zipped(RIGHT), "ben.zip": zipped(WRONG) })],
    ["a zip and a file", () => ({ "ana.zip": zipped(RIGHT), "ben.sh": WRONG })],
    ["folders with zips", () => ({ "hw/ana/q.zip": zipped(RIGHT), "hw/ben/q.zip": zipped(WRONG) })],
    ["an export", () => ({ "export.zip": zipOf({ "ana_1_5_q.sh": RIGHT, "ben_2_6_q.sh": WRONG }) })],
  ])("a zip of %s is a class", async ([, files]) => {
    const path = writeZip(join(scratchFolder(), "class.zip"), files());
    expect(verdictsOf(await grade(path, options))).toEqual(["ana: right", "ben: wrong"]);
  });

  test("of two uploads of a zip, the later one is run and named", async () => {
    const folder = classOf({ "ana_1_99_q.zip": zipped(WRONG), "ana_1_100_q-1.zip": zipped(RIGHT) });
    expect(reasonsOf(await grade(folder, options))).toEqual({ "ana_1_100_q-1.zip": null });
  });

  test("a zip of one student is one row", async () => {
    const files = {
      "main.py": "import board\nprint(board.answer)",
      "board.py": "answer = [1, 3, 0, 2]",
      "report.pdf": "",
      "old.zip": zipped(WRONG),
    };
    expect(verdictsOf(await grade(writeZip(join(scratchFolder(), "ana.zip"), files), options))).toEqual([
      "ana: right",
    ]);
  });
});

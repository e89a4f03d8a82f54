import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, readRoster, rosterCsv } from "../../../src/node.ts";
import { nqueens } from "../../support/cli.js";
import { PATIENCE } from "../../support/patience.js";
import { classOf, describeWithSandbox, echo } from "./class.js";

const HALF = echo("2 4 1 3");
const WHOLE = "#!/bin/sh\n[ $1 = 4 ] && echo 2 4 1 3 || echo 1 3 5 2 4\n";

const canvas = (
  points,
) => `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Eight Queens (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,15.00,(read only)
"Doe, Jane",11,007,jd,A,-1.00,${points[0]},80.00
"Doe, Jane",12,008,jd2,A,4.00,${points[1]},80.00
"Müller, José",13,009,jm,A,,${points[2]},
"Roe, Rita",14,010,rr,A,,${points[3]},
"Poe, Pat",15,011,pp,A,,EX,
"Low, Lee",16,012,ll,A,,12.00,
`;

const CANVAS_CLASS = {
  "class/doejane_11_501_q.sh": WHOLE,
  "class/doejane_LATE_12_502_q.sh": HALF,
  "class/roerita_14_503_q.rb": "",
  "class/gonegus_99_504_q.sh": WHOLE,
};

async function filled(files, text, options) {
  const folder = classOf({ ...files, "book.csv": text });
  const roster = readRoster(join(folder, "book.csv"), options);
  return rosterCsv(
    await grade(join(folder, "class"), { sizes: [4, 5], timeout: PATIENCE / 1000, roster }),
    roster,
  );
}

describeWithSandbox("marks go back", () => {
  test("to Canvas, with a page for each student", () => {
    const cwd = classOf({ ...CANVAS_CLASS, "book.csv": `\ufeff${canvas(["", "", "", ""])}` });
    const command = "grade class --sizes 4,5 --timeout 600 --roster book.csv --feedback class/pages";
    for (let round = 0; round < 2; round++) {
      const { status, stdout } = nqueens(`${command} -o import.csv -o marks.json`, { cwd });
      expect(status).toBe(1);
      expect(stdout).toMatch(/Not found in the roster.*gonegus, 99/);
      expect(stdout).toMatch(/left to you: Roe, Rita, 14/);
    }
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    expect(read("import.csv")).toBe(canvas([15, 7.5, 0, ""]));
    const { programs } = JSON.parse(read("marks.json"));
    expect(programs.find(({ id }) => id === "13")).toMatchObject({
      student: "Müller, José",
      file: null,
      points: 0,
    });
    expect(readdirSync(join(cwd, "class/pages")).sort()).toEqual(
      [
        "Doe-Jane-11",
        "Doe-Jane-12",
        "Low-Lee-16",
        "Müller-José-13",
        "Poe-Pat-15",
        "Roe-Rita-14",
        "gonegus-99",
      ].map((name) => `${name}.html`),
    );
    const page = read("class/pages/Doe-Jane-12.html");
    expect(page).toContain("1 of 2 right, for 7.5 points");
    expect(page).not.toMatch(/müller|rita|poe|gonegus|Rank/i);
    expect(nqueens(`${command} -o book.csv`, { cwd }).stderr).toContain("book.csv is an input");
    expect(nqueens("grade class --feedback class", { cwd }).status).toBe(2);
  });

  test("to Moodle's worksheet, also in another language", async () => {
    const files = { "class/Jane Doe_31_assignsubmission_file/q.sh": HALF };
    const english = (one, other) => `Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 31,Jane Doe,Submitted,${one},100.00,-
Participant 32,Jo Roe,No submission,${other},100.00,-
`;
    expect(await filled(files, english("", ""))).toBe(english(50, 0));
    const german = (one) =>
      `ID;Vollständiger Name;Status;Bewertung;Bestwertung\nTeilnehmer/in31;Jane Doe;Abgegeben;${one};"5,00"\n`;
    await expect(filled(files, german(""))).rejects.toThrow(/Give `column`.*"Bewertung"/);
    expect(await filled(files, german(""), { column: "Bewertung" })).toBe(german('"2,5"'));
  });

  test("to GitHub Classroom's grades", async () => {
    const files = { "class/hw-submissions/hw-jd/q.sh": HALF };
    const book = (points) =>
      `assignment_name,github_username,roster_identifier,student_repository_name,points_awarded,points_available\nhw,jd,Jane Doe,hw-jd,${points},8\n`;
    expect(await filled(files, book(0))).toBe(book(4));
  });

  test("to a list with the school's own numbers, even if one of them is also the site's", async () => {
    const files = {
      "class/Jose\u0301 Müller_2_assignsubmission_file/q.sh": WHOLE,
      "class/Ann Roe_31_assignsubmission_file/q.sh": HALF,
    };
    expect(await filled(files, "Name,Student ID\nJosé Müller,1\nAnn Roe,2\nJo Poe,3")).toBe(
      "Name,Student ID,N-Queens\nJosé Müller,1,2\nAnn Roe,2,1\nJo Poe,3,0\n",
    );
  });

  test("to a worksheet for blind marking", async () => {
    const files = { "class/Participant_31_assignsubmission_file/q.sh": HALF };
    const book = (one, other) =>
      `Identifier,Status,Grade,Maximum Grade,Last modified\nParticipant 31,Submitted,${one},8,-\nParticipant 32,No submission,${other},8,-\n`;
    expect(await filled(files, book("", ""))).toBe(book(4, 0));
  });

  const book = (one, other) =>
    `Student,ID,Queens (8)\nPoints Possible,,4\n"Doe, Jane",11,${one}\n"Roe, Jo",12,${other}\n`;

  test.for([
    ["another course's export", { "class/leesam_77_501_q.sh": WHOLE }, ["", ""]],
    ["a group's other members", { "class/teamred_11_501_q.sh": WHOLE }, [4, ""]],
    [
      "code in a document",
      { "class/doejane_11_501_q.txt": "print(1)", "class/roejo_12_502_README.md": "" },
      ["", 0],
    ],
    [
      "two students of one name, whom no number tells apart",
      {
        "class/Jo Roe_1_assignsubmission_file/q.sh": WHOLE,
        "class/Jo Roe_2_assignsubmission_file/q.sh": HALF,
      },
      ["", ""],
    ],
  ])("but are not guessed for %s", async ([, files, points]) => {
    expect(await filled(files, book("", ""))).toBe(book(...points));
  });

  test("to a list without numbers, by name or login, but never by a guess", async () => {
    const files = { "class/doe_jane.sh": WHOLE, "class/hw-jr7/q.sh": HALF, "class/sam lee.sh": WHOLE };
    const rows = [
      "First name,Last name,Email address",
      "Jane,Doe,j@x.org",
      "Jo,Roe,jr7@x.org",
      "Sam,Lee,s1@x.org",
      "Sam,Lee,s2@x.org",
    ];
    const points = ["N-Queens", 10, 5, "", ""];
    expect(await filled(files, rows.join("\r\n"), { points: 10 })).toBe(
      rows.map((row, at) => `${row},${points[at]}\n`).join(""),
    );
  });
});

test.for([
  [
    "Student,ID,Section,A (1),B (2)\nPoints Possible,,,5,5\nAna,1,x,,",
    /Give `column`, with one of "A \(1\)", "B \(2\)"/,
  ],
  ["Student,ID,Section,Quiz (1)\nPoints Possible,,,5\nAna,1,x,4", /does not tell where the points go/],
  ["First name,Last name,Assignment: Queens (Real)\nAna,Lee,-", /Give `points`/],
  ["2 4 1 3", /is no roster/],
  ["Student,ID\n", /lists no students/],
  ['Student,ID\n"Ana,1', /is not CSV/],
])("a roster that leaves a doubt is refused: %j", ([text, message]) => {
  expect(() => readRoster(join(classOf({ "book.csv": text }), "book.csv"))).toThrow(message);
});

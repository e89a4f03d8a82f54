import { expect } from "vitest";

/** Holds a race's sentence against two lanes, each with its `name` and the `counters` that are shown. */
export function expectFairVerdict(sentence, lanes) {
  const [, decision, accounts] = sentence.match(/^(.*?): (.*)\.$/);
  const winner = decision.match(/^(.*) wins$/)?.[1];
  const [first, second] = accounts.split("; ").map((account) => {
    const name = account.split(" ")[0].replace(/^it$/, winner);
    const { counters } = lanes.find((lane) => lane.name === name);
    const [, figure = "0", noun] = account.match(/([\d,]+) (placement|evaluation)s?$/) ?? [];
    const work = Number(figure.replaceAll(",", ""));
    expect(work, sentence).toBe(counters.evaluations ?? counters.placements ?? 0);
    if (noun) expect(work, sentence).toBe(counters[`${noun}s`]);
    return {
      name,
      noun,
      work,
      hasAnswer: /finds|proves that/.test(account),
      hasGivenUp: /gives up/.test(account),
    };
  });
  expect([first.name, second.name].sort()).toEqual(lanes.map(({ name }) => name).sort());
  const isComparable = !first.noun || !second.noun || first.noun === second.noun;
  const beats = (one, other) =>
    one.hasAnswer &&
    !/proves nothing/.test(sentence) &&
    (other.hasGivenUp || (isComparable && one.work < other.work));
  expect(winner, sentence).toBe(
    beats(first, second) ? first.name : beats(second, first) ? second.name : undefined,
  );
  expect(decision === "A tie", sentence).toBe(
    first.hasAnswer && second.hasAnswer && isComparable && first.work === second.work,
  );
}

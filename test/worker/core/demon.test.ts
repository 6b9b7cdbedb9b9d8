import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTarget, LESSON, readAddress } from "../../../worker/core/address.ts";
import { dodge, fewestTries, groupsAt, readDemonSetup } from "../../../worker/core/demon.ts";
import { startGame, statusOf } from "../../../worker/core/play.ts";
import { roundsOf, seriesOf } from "../../../worker/core/rounds.ts";
import { bruteDemon } from "../../support/demon.ts";
import { setupOf } from "../../support/setups.ts";

const range = (min, max) => setupOf("number", undefined, { min, max });
const CODES = [setupOf("mastermind", "nsi"), setupOf("mastermind", "classique")];

test.each([range(1, 2), range(-7, 12), range(1, 100), ...CODES])(
  "every clue leaves a largest group, and the last secret fits every row: $rules",
  (setup) => {
    const { all, choices, fitting, positionOf } = bruteDemon(setup);
    const strays = setup.game === "number" ? [setup.rules.min - 1, setup.rules.max + 5] : [];
    const move = fc.record({ isStray: fc.boolean(), pick: fc.nat(), tie: fc.nat(), draw: fc.nat() });
    const property = fc.property(fc.array(move, { minLength: 10, maxLength: 10 }), (moves) => {
      let [state, left] = [startGame(setup, all[0]), all];
      for (const { isStray, pick, tie, draw } of moves) {
        const from = isStray ? [...all, ...strays] : left;
        const guess = from[pick % from.length];
        const chances = [tie, draw];
        const secret = dodge(state, guess, (count) => chances.shift() % count);
        state = { ...state, secret, guesses: [...state.guesses, guess] };
        expect(left).toContain(secret);
        expect(statusOf(state) === "won").toBe(left.length === 1 && left[0] === guess);
        if (secret === guess) return;
        const kept = fitting(state.guesses, secret);
        expect(choices(left, guess)).toContainEqual(kept);
        const groups = groupsAt(positionOf(state.guesses, secret), state.guesses.length - 1);
        expect(Math.max(...groups)).toBe(kept.length);
        left = kept;
      }
    });
    fc.assert(property, { numRuns: 25 });
  },
);

test("chance alone breaks a tie and picks the secret, whatever the last secret was", () => {
  const secretsFrom = (last) =>
    [0, 1].flatMap((side) =>
      [0, 1, 2].map((rank) => dodge(startGame(range(1, 7), last), 4, (count) => (count === 2 ? side : rank))),
    );
  for (const last of [1, 4, 7]) expect(secretsFrom(last)).toEqual([1, 2, 3, 5, 6, 7]);
});

test.each([...Array.from({ length: 33 }, (_, rank) => range(1, rank + 2)), ...CODES])(
  "no way of playing beats the target, even with every tie in its favour: $rules",
  (setup) => {
    const { all, choices, mayWin } = bruteDemon(setup);
    // Any first code is one of these, but for the names of its colours and the order of its pegs.
    const openings = setup.game === "number" ? all : ["JJJJ", "JJJO", "JJOO", "JJOC", "JOCR"];
    const winsIn = (tries) =>
      openings.some((guess) => choices(all, guess).some((group) => mayWin(group, tries - 1)));
    expect(winsIn(fewestTries(setup) - 1)).toBe(false);
    if (setup.game === "number") expect(winsIn(fewestTries(setup))).toBe(true);
  },
);

test("the widest range has a target too", () => {
  expect(fewestTries(range(-1e9, 1e9))).toBe(31);
});

test("the lesson has five rounds, whose targets are 3, 5, 7, 10 and 17", () => {
  const rounds = roundsOf(LESSON);
  expect(rounds.map(({ setup }) => [setup.rules.min, setup.rules.max, fewestTries(setup)])).toEqual([
    [1, 7, 3],
    [1, 20, 5],
    [1, 100, 7],
    [1, 1000, 10],
    [1, 100_000, 17],
  ]);
  expect([formatTarget(rounds[1]), seriesOf(rounds[1])]).toEqual(["screen=dichotomie&round=2", LESSON]);
});

test("a range has no limit on tries unless one is asked for by name", () => {
  const triesOf = (request) => readDemonSetup(request).value.rules.tries;
  expect(triesOf({ game: "number", preset: "difficile" })).toBe(null);
  expect(triesOf({ game: "number", preset: "difficile", rules: { tries: 5 } })).toBe(5);
  expect(triesOf({ game: "mastermind", preset: "classique" })).toBe(10);
});

const targetAt = (query) => readAddress(query, "2026-12-25").target;

test.each([
  ["game=number&MODE=Demon", "game=number&preset=classique&mode=demon"],
  ["game=number&preset=facile&mode=demon", "game=number&max=19&mode=demon"],
  ["game=number&preset=facile&tries=10&mode=demon", "game=number&preset=facile&tries=10&mode=demon"],
  ["game=mastermind&mode=demon", "game=mastermind&preset=nsi&mode=demon"],
  ["screen=Dichotomie", "screen=dichotomie"],
  ["screen=plan&exercise=code", "screen=plan&exercise=code"],
])("%s is spelt %s, which leads to the same place", (typed, spelt) => {
  expect([formatTarget(targetAt(typed)), targetAt(spelt)]).toEqual([spelt, targetAt(typed)]);
});

test.each([
  ["game=number&hotCold=true", { reason: "demonAndTrends", field: "hotCold" }],
  ["game=mastermind&preset=super", { reason: "demonPresets" }],
  ["game=mastermind&repeats=false", { reason: "demonPresets" }],
  ["game=number&daily=today", { reason: "demonHasNoSecret", field: "daily" }],
  ["challenge=abc", { reason: "demonHasNoSecret", field: "challenge" }],
  ["classCode=K7P4QX", { reason: "demonHasNoSecret", field: "classCode" }],
])("the Démon at %s is refused by its cause", (query, refusal) => {
  expect(targetAt(`${query}&mode=demon`)).toMatchObject({ kind: "menu", refusal });
});

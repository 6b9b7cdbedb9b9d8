import { expect, test } from "vitest";
import { NO_STATISTICS } from "../../../../web/saves/statistics.ts";
import { featOf, levelTally } from "../../../../web/table/ending/feats.ts";
import { setupOf } from "../../../support/setups.ts";
import { viewAfter } from "../../stand-ins.ts";
import { setup, TARGETS } from "../tabs.ts";

const WON_IN_3 = { view: viewAfter(setup, 9, [1, 2, 9]), isReplay: false, hints: 0 };
const LOST = viewAfter(setup, 9, [1, 2, 3], true);
const tallyOf = (wins) => ({ played: 9, wins });

test.each([
  ["fewer tries than ever", [0, 0, 1, 1], "record"],
  ["a first win", [0, 0, 1], undefined],
  ["as few tries as the best", [0, 0, 2, 1], undefined],
  ["more tries than the best", [0, 1, 1], undefined],
])("a win in 3 that is %s, with the wins %j, is the feat %j", (_name, wins, feat) => {
  expect(featOf(WON_IN_3, tallyOf(wins), undefined)).toBe(feat);
});

test.each([
  [4, undefined, "coach"],
  [3, undefined, undefined],
  [2, undefined, undefined],
  [0, undefined, "coach"],
  [undefined, 4, "friend"],
  [undefined, 3, undefined],
  [undefined, 0, "friend"],
  [3, 4, "friend"],
  [4, 4, "friend"],
  [4, 2, "coach"],
])("a win in 3, beside the coach's %j and a friend's %j, is the feat %j", (tries, friend, feat) => {
  const coach = tries === undefined ? undefined : { tries };
  expect(featOf({ ...WON_IN_3, coach }, undefined, friend)).toBe(feat);
});

test.each([
  ["a record comes before the coach and the friend", {}, [0, 0, 1, 1], "record"],
  ["a record stands with a hint", { hints: 1 }, [0, 0, 1, 1], "record"],
  ["nobody is beaten with a hint", { hints: 1 }, [0, 0, 1], undefined],
  ["a replay is no feat", { isReplay: true }, [0, 0, 1, 1], undefined],
  ["a loss is no feat", { view: LOST }, [0, 0, 1, 1], undefined],
])("%s", (_name, change, wins, feat) => {
  expect(featOf({ ...WON_IN_3, coach: { tries: 5 }, ...change }, tallyOf(wins), 5)).toBe(feat);
});

test.each([
  ["an ordinary game", TARGETS.ordinary, {}, 3],
  ["a challenge", TARGETS.challenge, {}, 3],
  ["a replay", TARGETS.challenge, { isReplay: true }, undefined],
  ["a class's round", { ...TARGETS.rounds, kind: "round", round: 1 }, {}, undefined],
  [
    "custom rules",
    TARGETS.challenge,
    { view: viewAfter(setupOf("number", undefined, { max: 9 }), 9, [9]) },
    undefined,
  ],
])("the games of every device that %s is compared with (%#)", (_name, target, change, played) => {
  const one = { played: 1, wins: [] };
  const statistics = {
    ...NO_STATISTICS,
    tallies: { "number/classique": one, "number/custom": one, "number/facile": one },
    imported: { phone: { "number/classique": { played: 2, wins: [] } } },
  };
  expect(levelTally(target, { ...WON_IN_3, ...change }, statistics)?.played).toBe(played);
});

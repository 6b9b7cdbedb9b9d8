import { expect, test } from "vitest";
import { ordinaryLike } from "../../../web/table/addresses.ts";
import { setupOf } from "../../support/setups.ts";
import { viewAfter } from "../stand-ins.ts";
import { TARGETS } from "./tabs.ts";

test.each([
  ["daily", "ordinary"],
  ["dailyPuzzle", "puzzle"],
  ["challenge", "facile"],
])("after a %s, a new game has the same rules, and nothing of its secret", (target, next) => {
  const played = viewAfter(setupOf("number", "facile"), 7, [7]);
  expect(ordinaryLike(TARGETS[target], played)).toStrictEqual(TARGETS[next]);
});

import { expect, test } from "vitest";
import { newComputer } from "../stand-ins.ts";
import { open, TARGETS } from "./tabs.ts";

test("a friend's score comes back with its game, and a newer link replaces it", async () => {
  const computer = newComputer();
  const unaware = await open(computer, "challenge").settle();
  await open(computer, "challenge").open("link", TARGETS.challenge, 4).play(7);
  await unaware.press("note", { notes: "J" });
  expect(open(computer, "challenge").table.scoreToBeat).toBe(4);
  expect(open(computer, "challenge").open("link", TARGETS.challenge, 0).table.scoreToBeat).toBe(0);
  expect(open(computer, "daily").table.scoreToBeat).toBeUndefined();
});

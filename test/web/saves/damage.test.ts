import "../blank-page.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addResult, statisticsSlot } from "../../../web/saves/device-statistics.ts";
import { readSavedGame } from "../../../web/saves/saved-game.ts";
import { slotIn } from "../../../web/saves/slot.ts";
import { tallyOfOneGame } from "../../../web/saves/tallies.ts";
import { transcriptText } from "../../../web/table/sharing/share-texts.ts";
import device from "../../frozen/device-v1.json";
import saved from "../../frozen/saved-game-v1.json";
import statistics from "../../frozen/statistics-v2.json";
import { damaged } from "../../support/damage.ts";
import { memoryStore, newComputer } from "../stand-ins.ts";

const anyText = (sound) =>
  fc.oneof(
    damaged(sound).map((value) => JSON.stringify(value)),
    fc.string(),
  );
const finished = readSavedGame(device.remembered.stored);

test.each([saved.stored, device.remembered.stored])(
  "a damaged $view.game game opens soundly, or is kept whole",
  (sound) => {
    fc.assert(
      fc.property(anyText(sound), (text) => {
        const store = memoryStore({ key: text });
        const slot = slotIn(store, "key", [readSavedGame]);
        const game = slot.load();
        slot.save(finished);
        expect([...store.data.values()].includes(text), "it is kept").toBe(!game);
        if (game) expect(transcriptText({ kind: "ordinary" }, game)).not.toMatch(/undefined|NaN|\[object/);
      }),
      { numRuns: 1000 },
    );
  },
);

test.each([device.statistics.stored, statistics.stored])(
  "damaged statistics of version $version go on counting, and what cannot be read is kept whole",
  (sound) => {
    fc.assert(
      fc.property(anyText(sound), (before) => {
        const store = memoryStore({ statistics: before });
        const { load, problem } = statisticsSlot(store);
        const played = () =>
          Object.values(load()?.tallies ?? {}).reduce((sum, tally) => sum + tally.played, 0);
        const [cause, playedBefore] = [problem(), played()];
        const result = {
          tallies: { "number/facile": tallyOfOneGame(2) },
          runs: [["2026-12-03", "2026-12-03"]],
        };
        addResult("game", result, { ...newComputer().browser(), device: store });
        expect(store.read("damaged:1:statistics")).toBe(cause === "damaged" ? before : undefined);
        expect(cause === "newer" ? store.read("statistics") : played()).toBe(
          cause === "newer" ? before : playedBefore + 1,
        );
      }),
      { numRuns: 1000 },
    );
  },
);

test("a second damaged value does not take the place of the first", () => {
  const store = memoryStore();
  for (const text of ["{", "["]) {
    store.write("key", text);
    expect(slotIn(store, "key", [readSavedGame]).save(finished)).toBe("setAside");
  }
  expect([store.read("damaged:1:key"), store.read("damaged:2:key")]).toEqual(["{", "["]);
});

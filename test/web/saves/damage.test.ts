import fc from "fast-check";
import { expect, test } from "vitest";
import { readSavedGame } from "../../../web/saves/saved-game.ts";
import { slotIn } from "../../../web/saves/slot.ts";
import { countGame, statisticsSlot } from "../../../web/saves/statistics.ts";
import device from "../../frozen/device-v1.json";
import saved from "../../frozen/saved-game-v1.json";
import statistics from "../../frozen/statistics-v2.json";
import { damaged } from "../../support/damage.ts";
import { memoryStore } from "../stand-ins.ts";

// The games' words come with their boards, whose modules ask whether they are in a frame as they load.
Object.assign(globalThis, { window: {}, location: { pathname: "/" } });
const { transcriptText } = await import("../../../web/table/sharing/share-texts.ts");

const anyText = (sound) =>
  fc.oneof(
    damaged(sound).map((value) => JSON.stringify(value)),
    fc.string(),
  );
const finished = readSavedGame(device.remembered.stored);

test.each([saved.stored, device.remembered.stored])(
  "a damaged $view.game game opens soundly, or is left untouched",
  (sound) => {
    fc.assert(
      fc.property(anyText(sound), (text) => {
        const store = memoryStore({ key: text });
        const slot = slotIn(store, "key", [readSavedGame]);
        const game = slot.load();
        slot.save(finished);
        expect(store.read("key") === text).toBe(!game);
        if (game) expect(transcriptText({ kind: "ordinary" }, game)).not.toMatch(/undefined|NaN|\[object/);
      }),
      { numRuns: 1000 },
    );
  },
);

test.each([device.statistics.stored, statistics.stored])(
  "damaged statistics of version $version go on counting soundly, or are left untouched",
  (sound) => {
    fc.assert(
      fc.property(anyText(sound), (before) => {
        const store = memoryStore({ statistics: before });
        const load = statisticsSlot(store).load;
        const played = () =>
          Object.values(load()?.tallies ?? {}).reduce((sum, tally) => sum + tally.played, 0);
        const [isSound, playedBefore] = [load() !== undefined, played()];
        countGame(store, { kind: "daily", setup: finished.view, date: finished.began }, finished);
        expect(isSound ? played() : store.read("statistics")).toBe(isSound ? playedBefore + 1 : before);
      }),
      { numRuns: 1000 },
    );
  },
);

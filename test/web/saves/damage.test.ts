import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { damaged } from "../../damage.ts";
import device from "../../frozen/device-v1.json";
import saved from "../../frozen/saved-game-v1.json";

// The page's modules ask whether they are in a frame as they load.
vi.stubGlobal("window", {});
vi.stubGlobal("location", { pathname: "/" });
const { slotIn, device: deviceArea } = await import("../../../web/browser/storage.ts");
const { SAVED_GAME_FORMAT } = await import("../../../web/saves/saved-game.ts");
const { countIfFinished, statisticsSlot } = await import("../../../web/saves/statistics.ts");
const { transcriptText } = await import("../../../web/table/sharing/share-texts.ts");
const { fr } = await import("../../../web/table/words.ts");

afterEach(() => vi.restoreAllMocks());

const anyText = (sound) =>
  fc.oneof(
    damaged(sound).map((value) => JSON.stringify(value)),
    fc.string(),
  );
const finished = SAVED_GAME_FORMAT.read(device.remembered.stored);

test.each([saved.stored, device.remembered.stored])(
  "a damaged $view.game game opens soundly, or is left untouched",
  (sound) => {
    fc.assert(
      fc.property(anyText(sound), (text) => {
        const area = { read: () => text, write: vi.fn() };
        const slot = slotIn(area, "key", SAVED_GAME_FORMAT);
        const game = slot.load();
        slot.save(finished);
        expect(area.write).toHaveBeenCalledTimes(game ? 1 : 0);
        if (game) expect(transcriptText({ kind: "fresh" }, game, fr)).not.toMatch(/undefined|NaN|\[object/);
      }),
      { numRuns: 1000 },
    );
  },
);

test("damaged statistics go on counting soundly, or are left untouched", () => {
  fc.assert(
    fc.property(anyText(device.statistics.stored), (before) => {
      let text = before;
      vi.spyOn(deviceArea, "read").mockImplementation(() => text);
      vi.spyOn(deviceArea, "write").mockImplementation((_key, written) => {
        text = written;
      });
      const played = () =>
        Object.values(statisticsSlot.load()?.tallies ?? {}).reduce((sum, tally) => sum + tally.played, 0);
      const [isSound, playedBefore] = [statisticsSlot.load() !== undefined, played()];
      countIfFinished({ kind: "daily", date: "today" }, finished);
      expect(isSound ? played() : text).toBe(isSound ? playedBefore + 1 : before);
    }),
    { numRuns: 1000 },
  );
});

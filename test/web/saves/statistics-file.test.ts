import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { talliesOf } from "../../../web/saves/statistics.ts";
import { readStatisticsFile, statisticsFileText } from "../../../web/saves/statistics-file.ts";

const FROZEN = readFileSync("test/frozen/statistics-file-v3.json", "utf8");
const read = (text) => readStatisticsFile(new Blob([text]));
const laidOut = JSON.stringify(JSON.parse(FROZEN), null, "\t");

test.each([
  ["as it was saved", FROZEN],
  ["at the largest size", FROZEN.padEnd(5_000_000)],
  ["with a BOM", `\ufeff${FROZEN}`],
  ["laid out again, with CRLF", `\r\n${laidOut.replaceAll("\n", "\r\n")}\r\n\r\n`],
  [
    "with its keys in another order",
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(FROZEN)).reverse())),
  ],
])("the frozen copy opens whole %s", async (_name, text) => {
  const { value } = await read(text);
  const played = Object.entries(talliesOf(value)).map(([name, tally]) => [name, tally.played]);
  expect(Object.fromEntries(played)).toEqual({
    "number/classique": 2,
    "number/facile": 1,
    "mastermind/nsi": 1,
  });
  expect(value.runs).toEqual([["2026-12-25", "2026-12-25"]]);
});

test.each([
  ["empty", " \n"],
  ["notOurs", '{"version": 3, "name": "another program"}'],
  ["notOurs", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff])],
  ["damaged", FROZEN.slice(0, 200)],
  ["damaged", laidOut.replace(/"played": \d/, '"played": -1')],
  ["damaged", FROZEN.replace('"number/classique"', '"constructor"')],
  ["tooManyWins", FROZEN.replace('"played": 1', '"played": 0')],
  ["tooManyWins", FROZEN.replace('"played": 1, "wins": [0, 1', '"played": 1, "wins": [1, 1')],
  ["newer", laidOut.replace('"version": 3', '"version": 99')],
  ["tooLarge", FROZEN + " ".repeat(5_000_000)],
])("a file is refused as %s (%#)", async (cause, text) => {
  expect(await read(text)).toEqual({ ok: false, error: cause });
});

test("a copy is written as the frozen one was", async () => {
  expect(statisticsFileText((await read(FROZEN)).value)).toBe(`${JSON.stringify(JSON.parse(FROZEN))}\n`);
});

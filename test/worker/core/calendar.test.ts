import fc from "fast-check";
import { expect, test } from "vitest";
import { latestDateAt } from "../../../worker/core/calendar.ts";

test.each([
  ["2026-12-31T09:59:59.999Z", "2026-12-31"],
  ["2026-12-31T10:00:00Z", "2027-01-01"],
  ["2028-02-28T10:00:00Z", "2028-02-29"],
  ["2100-02-28T10:00:00Z", "2100-03-01"],
])("at %s, the latest date on Earth is %s", (time, date) => {
  expect(latestDateAt(Date.parse(time))).toBe(date);
});

test("the latest date is the one that the platform's own calendar gives at UTC+14", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: Date.parse("2200-01-01") }), (now) => {
      expect(latestDateAt(now)).toBe(new Date(now + 14 * 3_600_000).toISOString().slice(0, 10));
    }),
  );
});

import { expect, test } from "vitest";
import { isDate, latestDateAt } from "../../../worker/core/calendar.ts";

test.each([
  ["2026-12-31T09:59:59.999Z", "2026-12-31"],
  ["2026-12-31T10:00:00Z", "2027-01-01"],
  ["2028-02-28T10:00:00Z", "2028-02-29"],
  ["2100-02-28T10:00:00Z", "2100-03-01"],
])("at %s, the latest date on Earth is %s", (time, date) => {
  expect(latestDateAt(Date.parse(time))).toBe(date);
});

test("a date is one that the calendar has", () => {
  const dates = ["2028-02-29", "2000-02-29", "2026-12-31"];
  const others = ["2027-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "2026-1-1", 20261231];
  expect([...dates, ...others].filter(isDate)).toEqual(dates);
});

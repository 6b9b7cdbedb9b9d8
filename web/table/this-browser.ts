import { now, today } from "../browser/clock.ts";
import { device, newId, tab } from "../browser/storage.ts";
import type { Browser } from "../saves/slot.ts";

export const thisBrowser: Browser = { tab, device, today, now, newId };

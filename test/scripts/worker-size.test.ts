import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { bundle } from "../../scripts/bundle.ts";

test("the Worker's bundle is at most 50 KiB gzipped", () => {
  const bytes = gzipSync(bundle()).length;
  console.log(`The Worker is ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(50 * 1024);
});

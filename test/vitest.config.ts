import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { TEST_KEY } from "./keys.ts";

const patient = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 10_000, interval: 20 } },
};
const seeded = { setupFiles: ["test/seed.ts"] };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["test/{core,scripts,web}/**/*.test.ts"], ...patient, ...seeded } },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { GAME_KEYS: TEST_KEY } },
          }),
        ],
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], ...patient, ...seeded },
      },
      ...["browser", "node", "programs"].map((name) => ({
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          globalSetup: "test/serve-worker.ts",
          ...patient,
          ...seeded,
        },
      })),
    ],
  },
});

import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { TEST_KEY } from "./support/keys.ts";

const common = {
  setupFiles: ["test/support/seed.ts"],
  tags: [
    { name: "journey", description: "A main path through the page. `npm test` runs no other browser test." },
  ],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 10_000, interval: 20 } },
};

/** Tests that run in Node, with the built Worker listening beside them. */
const besideWorker = (name, folder) => ({
  test: {
    name,
    include: [`test/${folder}/**/*.test.ts`],
    globalSetup: "test/support/serve-worker.ts",
    ...common,
  },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: { name: "unit", include: ["test/*.test.ts", "test/{web,worker/core}/**/*.test.ts"], ...common },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "wrangler.toml" },
            miniflare: { bindings: { GAME_KEYS: TEST_KEY } },
          }),
        ],
        test: { name: "worker", include: ["test/worker/{,http/,routes/,tokens/}*.test.ts"], ...common },
      },
      besideWorker("node", "{scripts,worker/node}"),
      besideWorker("browser", "end-to-end/browser"),
      besideWorker("programs", "end-to-end/programs"),
    ],
  },
});

import { createServer } from "vite";
import { buildPage, VITE_CONFIG } from "../build.ts";
import { CHECKER_FILES } from "../checker-files.ts";
import { localKeys, localPort, onShutdown } from "../local-settings.ts";
import { LOOPBACK, startWatchedWorker } from "../local-worker.ts";

const keys = localKeys();
const port = await localPort();
await buildPage();
// Building has set this to "production", which the development server would obey.
process.env.NODE_ENV = "development";

// Vite serves the page and reloads it on save. The Worker behind it reloads by itself.
const worker = await startWatchedWorker(keys);
const paths = ["api/", ...Object.keys(CHECKER_FILES)];
const proxy = Object.fromEntries(paths.map((path) => [`/${path}`, { target: worker.origin }]));
const vite = await createServer({
  configFile: VITE_CONFIG,
  server: { host: LOOPBACK, port, strictPort: true, proxy },
});
await vite.listen();
onShutdown(() => Promise.all([vite.close(), worker.stop()]));
console.log(`Mystère is ready at ${vite.resolvedUrls?.local[0]} and reloads on save (Ctrl-C stops it)`);

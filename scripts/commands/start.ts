import { buildPage } from "../build.ts";
import { localKeys, localPort, onShutdown } from "../local-settings.ts";
import { startLocalWorker } from "../local-worker.ts";

const keys = localKeys();
const port = await localPort();
await buildPage();
const worker = await startLocalWorker(port, keys);
onShutdown(worker.stop);
console.log(`Mystère is ready at ${worker.origin} (Ctrl-C stops it)`);

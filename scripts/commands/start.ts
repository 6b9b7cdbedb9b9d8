import type { AddressInfo } from "node:net";
import { buildPage } from "../build.ts";
import { guardHost } from "../host-guard.ts";
import { localKeys, localPort, onShutdown } from "../local-settings.ts";
import { LOOPBACK, startLocalWorker } from "../local-worker.ts";

const keys = localKeys();
const port = await localPort();
await buildPage();
const worker = await startLocalWorker(keys);
onShutdown(worker.stop);
const guard = await guardHost(port, worker.origin);
const origin = `http://${LOOPBACK}:${(guard.address() as AddressInfo).port}`;
console.log(`Mystère is ready at ${origin} (Ctrl-C stops it)`);

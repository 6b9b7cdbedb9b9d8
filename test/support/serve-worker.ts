import { startLocalWorker } from "../../scripts/local-worker.ts";
import { TEST_KEY } from "./keys.ts";

export default async function serveWorker(project) {
  const worker = await startLocalWorker(TEST_KEY);
  project.provide("origin", worker.origin);
  return worker.stop;
}

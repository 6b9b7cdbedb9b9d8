// `wrangler dev` starts a build for every file that changes, and waits for none: a checkout would start hundreds.
// This is plain JavaScript so that the surplus ones end before they have loaded anything.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * A lock is a file that holds its owner's process id. One whose owner was killed is taken over.
 * @param {string} lock
 * @returns {boolean}
 */
function take(lock) {
  try {
    writeFileSync(lock, `${process.pid}`, { flag: "wx" });
    return true;
  } catch {
    try {
      process.kill(Number(readFileSync(lock, "utf8")), 0);
      return false;
    } catch {
      writeFileSync(lock, `${process.pid}`);
      return true;
    }
  }
}

/**
 * Ends this process if another is already waiting, since that one's build will see this change too.
 * @returns {Promise<void>}
 */
export async function waitForTurn() {
  const [waiting, building] = [".wrangler/waiting.lock", ".wrangler/building.lock"];
  mkdirSync(".wrangler", { recursive: true });
  if (!take(waiting)) process.exit(0);
  while (!take(building)) await sleep(100);
  rmSync(waiting, { force: true });
  process.once("exit", () => rmSync(building, { force: true }));
}

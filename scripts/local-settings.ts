import { once } from "node:events";
import { createServer } from "node:net";
import { readPort } from "../worker/node/flags.ts";
import { readOrMakeKey } from "../worker/node/key-file.ts";
import { describeDiskError } from "../worker/node/safe-writes.ts";
import { complaintAbout, warningsAbout } from "../worker/tokens/key-list.ts";
import { LOOPBACK } from "./local-worker.ts";
import { stop } from "./tools.ts";

const LOCAL_KEY_FILE = ".keys/local.key";

function keysInFile(): string {
  try {
    return readOrMakeKey(LOCAL_KEY_FILE);
  } catch (error) {
    return stop(describeDiskError(error, LOCAL_KEY_FILE));
  }
}

export function localKeys(): string {
  const keys = process.env.GAME_KEYS || keysInFile();
  const source = process.env.GAME_KEYS ? "GAME_KEYS" : LOCAL_KEY_FILE;
  for (const warning of warningsAbout(keys, source)) console.warn(warning);
  const complaint = complaintAbout(keys, source);
  return complaint ? stop(complaint) : keys;
}

export async function localPort(): Promise<number> {
  const text = process.env.PORT?.trim() || "8787";
  const port = readPort(text) ?? stop(`PORT must be a number from 0 to 65535, not "${text}".`);
  // Tried here because the runtime's own report of a busy port is a page long.
  const probe = createServer().listen(port, LOOPBACK);
  await once(probe, "listening").catch(() => stop(`Port ${port} is not free. Set PORT to another one.`));
  await once(probe.close(), "close");
  return port;
}

/** Stops the servers on Ctrl-C, on `kill`, and when the terminal closes. */
export function onShutdown(stopServers: () => Promise<unknown>): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void stopServers().finally(() => process.exit(0)));
  }
}

#!/usr/bin/env node
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { accept } from "../core/result.ts";
import { complaintAbout, splitKeys, warningsAbout } from "../tokens/key-list.ts";
import { announcement } from "./announcement.ts";
import { loadAssets } from "./assets.ts";
import { type Flags, HELP, readFlags } from "./flags.ts";
import { readOrMakeKey, userKeyFile } from "./key-file.ts";
import { historyWarning } from "./rotation/history.ts";
import type { RotationRequest } from "./rotation/request.ts";
import { rotateKeys } from "./rotation/rotate-keys.ts";
import { createGameServer, stopGently } from "./server.ts";

function quit(message: string, status = 1): never {
  console.error(`mystere: ${message}`);
  process.exit(status);
}

function readKeys(): { keys: string; source: string } {
  if (process.env.GAME_KEYS) return { keys: process.env.GAME_KEYS, source: "GAME_KEYS" };
  const source = userKeyFile();
  try {
    const warning = historyWarning(source);
    if (warning) console.warn(`mystere: ${warning}`);
    return { keys: readOrMakeKey(source), source };
  } catch (error) {
    return quit(
      `Cannot keep a key in ${source} (${(error as NodeJS.ErrnoException).code}). Set GAME_KEYS instead.`,
    );
  }
}

function whyNotListening({ code }: NodeJS.ErrnoException, { host, port }: Flags): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `This user may not use port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host} (${code}). --host takes one of this computer's addresses, or 0.0.0.0.`;
}

async function serve(flags: Flags): Promise<void> {
  const { keys, source } = readKeys();
  for (const warning of warningsAbout(keys, source)) console.warn(`mystere: ${warning}`);
  const complaint = complaintAbout(keys, source);
  if (complaint) quit(complaint);
  const assets = loadAssets(fileURLToPath(new URL("../web", import.meta.url)));
  const server = createGameServer({ gameKeys: keys, assets, origin: flags.origin });
  await once(server.listen(flags.port, flags.host), "listening").catch((error) =>
    quit(whyNotListening(error, flags)),
  );
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopGently(server));

  const interfaces = Object.values(networkInterfaces()).flatMap((found) => found ?? []);
  const lines = announcement(server.address() as AddressInfo, flags.origin, interfaces);
  console.log(
    [...lines, `Links depend on the keys in ${source} (${splitKeys(keys).length} found)`].join("\n"),
  );
}

async function rotate(request: RotationRequest): Promise<void> {
  if (process.env.GAME_KEYS) {
    quit(
      `--rotate changes ${userKeyFile()}, but GAME_KEYS is set and is read instead. Save its value as that file, and unset it. Nothing was changed.`,
    );
  }
  // There is nothing to send: the server reads the file when it starts.
  const outcome = await rotateKeys(userKeyFile(), request, () => accept(undefined));
  if (!outcome.ok) quit(outcome.error);
  console.log(`${outcome.value}\nRestart mystere for this to take effect.`);
}

const flags = readFlags(process.argv.slice(2));
if (!flags.ok) quit(flags.error, 2);
else if (flags.value.help) console.log(HELP);
else if (flags.value.version) console.log(version);
else if (flags.value.rotation) await rotate(flags.value.rotation);
else await serve(flags.value);

import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { createGameServer } from "../../../../worker/node/server.ts";
import { scratchFolder } from "../../../support/scratch.ts";

/** Lists are written with a letter for each key, as "CBA". A key that the rotation made reads as "+". */
export const listOf = (letters) => [...letters].map((letter) => letter.repeat(32)).join();
const lettersOf = (list) =>
  list
    .trim()
    .replace(/[\w-]{43}/g, "+")
    .replace(/(\w)\1{31}/g, "$1")
    .replaceAll(",", "");

export function keyFile(letters) {
  const file = join(scratchFolder(), "keys");
  writeFileSync(file, listOf(letters));
  return file;
}
export const savedIn = (file) => lettersOf(readFileSync(file, "utf8"));

export const arrives = () => ({ ok: true });
export const fails = () => ({ ok: false, error: "Try again." });

export const UNDO = { dropped: [], isUndo: true };
export const requestOf = (words) =>
  words === "undo" ? UNDO : { dropped: words.match(/\d/g)?.map(Number) ?? [] };

export async function siteWith(letters) {
  const server = createGameServer({ gameKeys: listOf(letters), assets: () => undefined }).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Every file of the key file's folder, by name. */
export const filesBeside = (file) =>
  Object.fromEntries(
    readdirSync(dirname(file)).map((name) => [name, readFileSync(join(dirname(file), name), "utf8")]),
  );

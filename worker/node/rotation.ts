import { existsSync, rmSync } from "node:fs";
import type { Result } from "../core/result.ts";
import { complaintAbout, splitKeys, warningsAbout } from "../tokens/key-list.ts";
import { makeKey, readKeyFile, writeKeyFile } from "./key-file.ts";
import type { RotationRequest } from "./rotation-request.ts";
import { findDifference } from "./site-check.ts";

/** Hands the whole list to the host, and tells whether it arrived. */
export type Send = (gameKeys: string) => boolean;

interface Change {
  before: string[];
  after: string[];
}

/** Two files lie beside the key file: the list before the last change, and the new list until it has been sent. */
const previousFile = (file: string): string => `${file}.previous`;
const unsentFile = (file: string): string => `${file}.unsent`;

const keysIn = (file: string): string[] => (existsSync(file) ? splitKeys(readKeyFile(file)) : []);
const refuse = (cause: string): Result<never, string> => ({
  ok: false,
  error: `${cause} Nothing was changed.`,
});

function ranksDroppedBy({ before, after }: Change): number[] {
  return before.flatMap((key, index) => (after.includes(key) ? [] : index + 1));
}

function planChange(before: string[], dropped: number[]): Result<Change, string> {
  const missing = dropped.find((rank) => rank > before.length);
  if (missing)
    return refuse(`There is no key ${missing}: the list has ${before.length}, and the newest is key 1.`);
  // By value, so that a leaked key that is listed twice goes for good.
  const leaked = dropped.map((rank) => before[rank - 1]);
  const kept = before.filter((key) => !leaked.includes(key));
  // When the first key goes, a fresh one takes its place: an older one may have been retired for a reason.
  const needsNewKey = dropped.length === 0 || kept[0] !== before[0];
  return { ok: true, value: { before, after: needsNewKey ? [makeKey(), ...kept] : kept } };
}

/** Only the same request finishes a change, or someone who came to drop a key could believe it gone. */
function resumeChange(change: Change, dropped: number[]): Result<Change, string> {
  const earlier = ranksDroppedBy(change);
  const again = planChange(change.before, dropped);
  if (again.ok && ranksDroppedBy(again.value).join() === earlier.join()) return { ok: true, value: change };
  const words = earlier.length > 0 ? `with "drop ${earlier.join(" ")}"` : 'without "drop"';
  return refuse(`An earlier rotation was saved but not sent. Finish it first: run this command ${words}.`);
}

/** After a send that failed, the site may have either list: perhaps only the reply was lost. */
async function findObjection(site: string, file: string, lists: string[][]): Promise<string | undefined> {
  try {
    const differences = await Promise.all(lists.map((keys) => findDifference(site, keys)));
    if (differences.includes(undefined)) return undefined;
    return `The keys in ${file} are not those of ${site}: ${differences[0]}. Check the address, restart the site if it is mystere, or put its latest key file there.`;
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return `Could not check the keys of ${site}: ${cause?.code ?? message}. Check the address, and that this computer reaches it.`;
  }
}

function saveChange(file: string, { before, after }: Change): void {
  writeKeyFile(previousFile(file), before.join());
  writeKeyFile(unsentFile(file), after.join());
  writeKeyFile(file, after.join());
}

function describeChange(file: string, change: Change): string {
  const { before, after } = change;
  const dropped = ranksDroppedBy(change);
  // Someone whose key has leaked must not take a new key for a cure.
  const stillOpen = `The older keys still work: if they have leaked, run this again with "drop ${before.map((_, index) => index + 2).join(" ")}".`;
  return [
    ...dropped.map((rank) => `Key ${rank} is dropped: its games and links no longer open.`),
    ...(after[0] === before[0] ? [] : ["A new key is in front."]),
    ...(dropped.length === 0 ? [stillOpen] : []),
    after.at(-1) === before.at(-1) ? "The daily secrets stay the same." : "The daily secrets change.",
    `Back up ${file} now. The list as it was is in ${previousFile(file)}.`,
  ].join("\n");
}

async function checkSaveAndSend(
  file: string,
  { site, dropped }: RotationRequest,
  send: Send,
): Promise<Result<string, string>> {
  if (!existsSync(file)) return refuse(`There is no ${file}. Put the site's latest key file there.`);
  const gameKeys = readKeyFile(file);
  for (const warning of warningsAbout(gameKeys, file)) console.warn(warning);
  const complaint = complaintAbout(gameKeys, file);
  if (complaint) return refuse(complaint);

  const keys = splitKeys(gameKeys);
  const isUnsent = keysIn(unsentFile(file)).join() === keys.join();
  const previous = isUnsent ? keysIn(previousFile(file)) : [];
  const change = isUnsent
    ? resumeChange({ before: previous, after: keys }, dropped)
    : planChange(keys, dropped);
  if (!change.ok) return change;
  const objection = site && (await findObjection(site, file, isUnsent ? [previous, keys] : [keys]));
  if (objection) return refuse(objection);

  if (!isUnsent) saveChange(file, change.value);
  if (!send(change.value.after.join())) {
    const error = `The new list is saved in ${file}, but could not be sent. Run the same command again.`;
    return { ok: false, error };
  }
  rmSync(unsentFile(file));
  return { ok: true, value: describeChange(file, change.value) };
}

/** Adds or drops keys. It saves before it sends, so that the site never has a key that the file lacks. */
export function rotateKeys(
  file: string,
  request: RotationRequest,
  send: Send,
): Promise<Result<string, string>> {
  return checkSaveAndSend(file, request, send).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    return {
      ok: false,
      error: `Cannot use ${error.path ?? file} (${error.code}). Mend that, and run this again.`,
    };
  });
}

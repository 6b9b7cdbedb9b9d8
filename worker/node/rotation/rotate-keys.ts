import { existsSync } from "node:fs";
import { accept, type Result } from "../../core/result.ts";
import { complaintAbout, warningsAbout } from "../../tokens/key-list.ts";
import { readKeyFile } from "../key-file.ts";
import { describeDiskError } from "../safe-writes.ts";
import { describeChange, planChange } from "./changes.ts";
import { historyWarning, isSameList, type KeyHistory, markAsSent, readHistory, saveList } from "./history.ts";
import { whileLocked } from "./lock.ts";
import type { RotationRequest } from "./request.ts";
import { findDifference } from "./site-check.ts";

/** Hands the whole list to the host. If it may not have arrived, gives the step to take. */
export type Send = (gameKeys: string) => Result<undefined, string>;

const refuse = (cause: string): Result<never, string> => ({
  ok: false,
  error: `${cause} Nothing was changed.`,
});

/** The list that the site runs on. It may be from before a rotation: a send can fail, and a rollback brings old keys back. */
async function findLiveList(
  site: string,
  file: string,
  history: KeyHistory,
): Promise<Result<string[], string>> {
  const lists = history.isPutByHand ? history.lists.slice(-1) : history.lists;
  try {
    const differences: string[] = [];
    for (const { keys } of lists.toReversed()) {
      const difference = await findDifference(site, keys);
      if (!difference) return accept(keys);
      differences.push(difference);
    }
    return refuse(
      `The keys in ${file} are not those of ${site}: ${differences[0]}. Check the address, restart the site if it is mystere, or put its latest key file there.`,
    );
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return refuse(
      `Could not check the keys of ${site}: ${cause?.code ?? message}. Check the address, and that this computer reaches it.`,
    );
  }
}

async function checkSaveAndSend(
  file: string,
  request: RotationRequest,
  send: Send,
): Promise<Result<string, string>> {
  const warning = historyWarning(file);
  if (warning) console.warn(warning);
  if (!existsSync(file)) return refuse(`There is no ${file}. Put the site's latest key file there.`);
  const gameKeys = readKeyFile(file);
  for (const warning of warningsAbout(gameKeys, file)) console.warn(warning);
  const complaint = complaintAbout(gameKeys, file);
  if (complaint) return refuse(complaint);

  const history = readHistory(file);
  const change = planChange(history, request);
  if (!change.ok) return refuse(change.error);
  const { before, after, isUndo, isSaved } = change.value;
  const live = request.site ? await findLiveList(request.site, file, history) : accept(before);
  if (!live.ok) return live;
  const isSiteBehind = !isSameList(live.value, before) && !(isSaved && isSameList(live.value, after));
  // Whoever sees a leaked key live again would repeat the drop, and lose the good key that now has its rank.
  if (isSiteBehind && request.dropped.length > 0 && !isSaved) {
    return refuse(
      `The site runs on an earlier list than ${file}, as after a rollback, so a rank may not mean the key that you think. First run this with no "drop", to send the file's keys, or restart the site if it is mystere.`,
    );
  }

  if (!isSaved) saveList(file, { keys: after, isUndo });
  const sent = send(after.join());
  if (!sent.ok) {
    const error = `The new list is saved in ${file}, but could not be sent: the old keys may still be live. ${sent.error}`;
    return { ok: false, error };
  }
  markAsSent(file);
  const reminder = `Back up ${file} now. Every earlier list stays beside it, in a file of its own.`;
  return accept(
    [...describeChange(change.value, isSiteBehind ? live.value : undefined), reminder].join("\n"),
  );
}

/** Adds, drops or brings back keys. It saves before it sends, so that the site never has a key that no file has. */
export function rotateKeys(
  file: string,
  request: RotationRequest,
  send: Send,
): Promise<Result<string, string>> {
  const change = (): Promise<Result<string, string>> => checkSaveAndSend(file, request, send);
  // With no key file there may be no folder to hold a lock, and the change is refused anyway.
  const outcome = existsSync(file) ? whileLocked(file, change) : change();
  return outcome.catch((error) => ({ ok: false, error: describeDiskError(error, file) }));
}

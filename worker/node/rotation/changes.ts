import { accept, type Result } from "../../core/result.ts";
import { makeKey } from "../key-file.ts";
import { isSameList, type KeyHistory, type PastList } from "./history.ts";
import type { RotationRequest } from "./request.ts";

export interface Change {
  before: string[];
  after: string[];
  isUndo: boolean;
  /** It is in the key file already, and only has to be sent. */
  isSaved: boolean;
}

type Planned = Result<Change, string>;

/** The ranks, from 1, of the keys of `list` that `other` lacks. */
function ranksOnlyIn(list: string[], other: string[]): number[] {
  return list.flatMap((key, index) => (other.includes(key) ? [] : index + 1));
}

function planRotation(before: string[], dropped: number[]): Planned {
  const missing = dropped.find((rank) => rank > before.length);
  if (missing) {
    const error = `There is no key ${missing}: the list has ${before.length}, and the newest is key 1.`;
    return { ok: false, error };
  }
  // By value, so that a leaked key that is listed twice goes for good.
  const leaked = dropped.map((rank) => before[rank - 1]);
  const kept = before.filter((key) => !leaked.includes(key));
  // When the first key goes, a fresh one takes its place: an older one may have been retired for a reason.
  const needsNewKey = dropped.length === 0 || kept[0] !== before[0];
  return accept({ before, after: needsNewKey ? [makeKey(), ...kept] : kept, isUndo: false, isSaved: false });
}

/** As in an editor, each undo goes one change further back. */
function listBeforeLastChange(lists: PastList[]): string[] | undefined {
  const standing: string[][] = [];
  for (const { keys, isUndo } of lists) {
    // The list from before a change comes straight back when that change failed, or was called off by hand.
    const isBack = isUndo || isSameList(keys, standing.at(-2));
    // It then stands for two lists: the one that it undid, and the one that it brought back.
    if (isBack) standing.splice(-2);
    standing.push(keys);
  }
  return standing.at(-2);
}

/** Keys made since stay, in front, since links hang on them. The old last key is last again, for the dailies. */
function planUndo(before: string[], { lists, hasLostList }: KeyHistory): Planned {
  // Replacing the key file by hand is then the last change.
  const earlier = hasLostList ? lists.at(-2)?.keys : listBeforeLastChange(lists);
  if (!earlier) return { ok: false, error: "There is no change to undo." };
  const after = [...before.filter((key) => !earlier.includes(key)), ...earlier];
  return accept({ before, after, isUndo: true, isSaved: false });
}

/** Only the same request finishes a change, or someone who came to drop a key could believe it gone. */
function finishUnsent(unsent: Change, { dropped, isUndo }: RotationRequest): Planned {
  const earlier = ranksOnlyIn(unsent.before, unsent.after).join(" ");
  const again = planRotation(unsent.before, dropped);
  const dropsTheSame = again.ok && ranksOnlyIn(unsent.before, again.value.after).join(" ") === earlier;
  if (unsent.isUndo ? isUndo : dropsTheSame) return accept(unsent);
  const words = unsent.isUndo ? 'with "undo"' : earlier ? `with "drop ${earlier}"` : 'without "drop"';
  return {
    ok: false,
    error: `An earlier change was saved but not sent. Finish it first: run this command ${words}${unsent.isUndo ? "" : ', or with "undo" to call it off'}.`,
  };
}

export function planChange(history: KeyHistory, request: RotationRequest): Planned {
  const { lists, isUnsent } = history;
  const { keys, isUndo } = lists.at(-1) as PastList;
  // A rotation that was never sent can be undone as it is.
  const mustFinish = isUnsent && (isUndo || !request.isUndo);
  if (mustFinish) {
    return finishUnsent({ before: lists.at(-2)?.keys ?? [], after: keys, isUndo, isSaved: true }, request);
  }
  return request.isUndo ? planUndo(keys, history) : planRotation(keys, request.dropped);
}

function describeUndo({ before, after }: Change): string[] {
  const back = ranksOnlyIn(after, before);
  const news =
    back.length === 0
      ? ["The change to undo only added a key. That key stays, so that the links made with it keep opening."]
      : [
          ...back.map((rank) => `A dropped key is back, as key ${rank}: its games and links open again.`),
          `The links made since keep opening. If what is back had leaked, run this again with "drop ${back.join(" ")}".`,
        ];
  return [
    ...news,
    'Keys that earlier changes dropped stay dropped. Another "undo" would go one change further back, leak or not.',
  ];
}

function describeRotation({ before, after }: Change): string[] {
  const dropped = ranksOnlyIn(before, after);
  const olderRanks = before.map((_, index) => index + 2).join(" ");
  return [
    ...dropped.map((rank) => `Key ${rank} is dropped: its games and links no longer open.`),
    ...(after[0] === before[0] ? [] : ["A new key is in front."]),
    // Someone whose key has leaked must not take a new key for a cure.
    dropped.length === 0
      ? `The older keys still work: if they have leaked, run this again with "drop ${olderRanks}".`
      : 'If that was a slip, run this again with "undo".',
  ];
}

/** The file may hold a key that was dropped from another computer, so each one that the site gains is named. */
function describeCatchingUp(live: string[], { before, after }: Change): string {
  const gained = ranksOnlyIn(after, live).filter((rank) => before.includes(after[rank - 1] ?? ""));
  const caveat = ` If key ${gained.join(" or ")} had been dropped from another computer, run this again with "drop ${gained.join(" ")}".`;
  return `The site ran on an earlier list, as after a rollback. It now has the file's keys, and no other.${gained.length > 0 ? caveat : ""}`;
}

/** `live` is the list that the site ran on, if that was not the file's. */
export function describeChange(change: Change, live: string[] | undefined): string[] {
  const keepsDailies = change.after.at(-1) === (live ?? change.before).at(-1);
  return [
    ...(live ? [describeCatchingUp(live, change)] : []),
    ...(change.isUndo ? describeUndo(change) : describeRotation(change)),
    keepsDailies ? "The daily secrets stay the same." : "The daily secrets change.",
  ];
}

import { gameNamed } from "./games/registry.ts";
import { isCount, isOneOf, isRecord } from "./json.ts";
import { STATUSES, type View } from "./protocol.ts";
import { readSetup } from "./setup.ts";

/** Checks a view that comes from the network or from storage, so that the page never draws a damaged one. */
export function readView(data: unknown): View | undefined {
  if (!isRecord(data) || !isRecord(data.rules) || !Array.isArray(data.history)) return undefined;
  const setup = readSetup({ game: typeof data.game === "string" ? data.game : "", rules: data.rules });
  if (!setup.ok) return undefined;

  const { game, rules } = setup.value;
  const { readGuess, hasClue, board } = gameNamed(game);
  const isGuess = (value: unknown): boolean => {
    const read = readGuess(value, rules);
    return read.ok && read.value === value;
  };
  const isOver = data.status !== "playing";
  const isSound =
    typeof data.token === "string" &&
    isOneOf(STATUSES, data.status) &&
    (data.triesLeft === null || isCount(data.triesLeft)) &&
    (!isOver || isGuess(data.secret)) &&
    data.history.every((entry) => isRecord(entry) && isGuess(entry.guess) && hasClue(entry));
  return isSound ? ({ ...data, game, rules, ...board(data.history, rules, isOver) } as View) : undefined;
}

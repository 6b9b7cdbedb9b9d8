import { gameNamed, type Row } from "./games/registry.ts";
import { isCount, isOneOf, isRecord } from "./json.ts";
import { STATUSES, type View } from "./protocol.ts";
import { readSetup, type Setup } from "./setup.ts";

function isGuess(value: unknown, { game, rules }: Setup): boolean {
  const read = gameNamed(game).readGuess(value, rules);
  return read.ok && read.value === value;
}

export function isHistory(data: unknown, setup: Setup): data is Row[] {
  const { hasClue } = gameNamed(setup.game);
  return (
    Array.isArray(data) && data.every((row) => isRecord(row) && isGuess(row.guess, setup) && hasClue(row))
  );
}

/** A puzzle holds all of its given rows, and leaves one try after them. */
function isGivenCount(given: unknown, history: Row[], tries: number | null): boolean {
  return isCount(given) && given > 0 && given <= history.length && tries === given + 1;
}

/** Checks a view that comes from the network or from storage, so that the page never draws a damaged one. */
export function readView(data: unknown): View | undefined {
  if (!isRecord(data) || !isRecord(data.rules)) return undefined;
  const setup = readSetup({ game: typeof data.game === "string" ? data.game : "", rules: data.rules });
  if (!setup.ok || !isHistory(data.history, setup.value)) return undefined;

  const { game, rules } = setup.value;
  const isOver = data.status !== "playing";
  const isSound =
    typeof data.token === "string" &&
    isOneOf(STATUSES, data.status) &&
    (data.triesLeft === null || isCount(data.triesLeft)) &&
    (data.given === undefined || isGivenCount(data.given, data.history, rules.tries)) &&
    (!isOver || isGuess(data.secret, setup.value));
  const board = gameNamed(game).board(data.history, rules, isOver);
  return isSound ? ({ ...data, game, rules, ...board } as View) : undefined;
}

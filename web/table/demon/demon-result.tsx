import type { VNode } from "preact";
import { fewestTries } from "../../../worker/core/demon.ts";
import type { View } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";
import { wonIn } from "../../saves/saved-game.ts";
import type { Slip } from "../../solver/demon.ts";
import { useSolver } from "../coach/use-solver.ts";
import { Celebration } from "../ending/celebration.tsx";
import { Result } from "../ending/result.tsx";
import { ScoreTiles } from "../ending/scores.tsx";
import { words as endingWords } from "../ending/words.ts";
import type { LiveGame } from "../model.ts";
import type { Mode } from "../modes.ts";
import { fitsIn, hasBeatenDemon } from "./outcome.ts";
import { words } from "./words.ts";

/** Where a finished game missed its target, once the solver has found it. */
export function useSlip(ended: View | undefined): Slip | undefined {
  const hasMissed = ended && wonIn(ended) !== fewestTries(ended);
  const { solution } = useSolver("findSlip", hasMissed ? ended : undefined);
  return solution === "none" ? undefined : solution;
}

interface DemonResultProps {
  game: LiveGame;
  mode: Mode;
  /** How many secrets the Démon still had. */
  left: number;
  friend: number | undefined;
  slip: Slip | undefined;
  isFresh: boolean;
}

export function DemonResult({ game, mode, left, friend, slip, isFresh }: DemonResultProps): VNode {
  const { view } = game;
  const [tries, target, isBeaten] = [wonIn(view), fewestTries(view), hasBeatenDemon(game)];
  const { Guess, spell } = kitOf(view.game);
  const { who } = endingWords();
  return (
    <Result
      game={game}
      mode={mode}
      win={isBeaten ? words().beaten : words().found(tries)}
      secret={words().stillHad(left, spell(view.secret ?? ""))}
    >
      <ScoreTiles
        scores={[
          [who.you, tries],
          [who.friend, friend],
          [words().best, target],
        ]}
      />
      {slip && (
        <p class="slip">
          {words().slip(slip.rank + 1, target)} <Guess guess={slip.better} />
        </p>
      )}
      {!fitsIn(view, target) && <p>{words().tooFewTries(target)}</p>}
      {tries === target && !isBeaten && <p>{words().needsNoHint}</p>}
      {tries > 0 && isFresh && (
        <div class="volleys">
          {Array.from({ length: isBeaten ? 3 : 1 }, (_, rank) => (
            <Celebration key={rank} isBig={isBeaten} />
          ))}
        </div>
      )}
    </Result>
  );
}

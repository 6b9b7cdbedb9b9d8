import type { VNode } from "preact";
import type { GameName } from "../../../worker/core/games/registry.ts";
import { puzzleName } from "../../../worker/core/titles.ts";
import { device } from "../../browser/storage.ts";
import type { PuzzleKit } from "../../games/kit.ts";
import { kitOf } from "../../games/kits.ts";
import { loadStatistics } from "../../saves/device-statistics.ts";
import { talliesOf } from "../../saves/statistics.ts";
import { winsOf } from "../../saves/tallies.ts";
import { language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { rowsInView } from "../board.tsx";
import { Celebration, useFreshness } from "../ending/celebration.tsx";
import { Ending } from "../ending/ending.tsx";
import { Result, sayStreak } from "../ending/result.tsx";
import { WithGuess } from "../message.tsx";
import { gameOf } from "../model.ts";
import type { Mode } from "../modes.ts";
import { inputPropsOf, TableLayout, usePosition } from "../table-layout.tsx";
import type { ScreenProps } from "../table-props.ts";
import { type Contradiction, contradictionIn } from "./given-rows.ts";
import { usePuzzleHint } from "./use-puzzle-hint.tsx";
import { useSolution } from "./use-solution.ts";
import { words } from "./words.ts";

function WhyLost({ game, guess, rank, due, said }: Contradiction & { game: GameName }): VNode {
  const { clue } = kitOf(game).words();
  const spelled = kitOf(game).spell(guess);
  return (
    <p>
      <WithGuess text={words().contradicts(spelled, rank + 1, clue(due), clue(said))} guess={spelled} />
    </p>
  );
}

function SolvedSoFar({ mode }: { mode: Mode }): VNode {
  const statistics = loadStatistics(device);
  const puzzles = Object.entries(talliesOf(statistics)).filter(([name]) => name.endsWith("/puzzle"));
  const solved = puzzles.reduce((sum, [, tally]) => sum + winsOf(tally), 0);
  return <p class="news">{sayStreak(mode, statistics) ?? (solved > 1 && words().solvedSoFar(solved))}</p>;
}

interface PuzzleScreenProps extends ScreenProps {
  kit: PuzzleKit<GameName>;
  onSolution(): void;
}

/** A puzzle: its given rows, the player's only try, and a grid to work it out on. */
export function PuzzleScreen(props: PuzzleScreenProps): VNode {
  const { table, setup, mode, dispatch, kit, onSolution } = props;
  const view = gameOf(table)?.view;
  // How many rows it gives is known only with the reply.
  const position = usePosition(table, { ...setup, rules: { ...setup.rules, tries: 1 } });
  const input = kit.useInput(inputPropsOf(props, position));
  const solving = useSolution(view);
  const hint = usePuzzleHint({ table, dispatch, kit, solving, work: input.work });

  const { firstLine, hintHelp } = kit.words();
  // A notice hides the hint, and the pencil's tip speaks of the keys.
  const isReading = hint.isLong && !table.notice && !input.tip;
  const ended = table.phase === "over" ? table.game : undefined;
  const contradiction = ended && contradictionIn(ended.view);
  const isFresh = useFreshness(table);
  const isSolved = ended?.view.status === "won";
  const result = ended && (
    <Result game={ended} mode={mode} win={words().solved}>
      {contradiction && <WhyLost game={setup.game} {...contradiction} />}
      {isSolved && <SolvedSoFar mode={mode} />}
      {isSolved && isFresh && (
        <Celebration isBig={solving.solution?.level === "difficile" && ended.hints === 0} />
      )}
    </Result>
  );
  const ending = ended && (
    <Ending {...props} game={ended} lookBack={<Button onPress={onSolution}>{words().seeSolution}</Button>} />
  );
  return (
    <TableLayout
      {...props}
      position={position}
      input={input}
      onHint={hint.ask}
      layout={{
        class: isReading ? "puzzle long-hint" : "puzzle",
        rowsInView: rowsInView(position.rules) + kit.gridRows(position.rules),
        help: mode.hasHints && !ended ? [hintHelp] : [],
      }}
      board={{
        label: solving.solution && puzzleName(solving.solution.level, language()),
        marked: contradiction ? [contradiction.rank] : hint.ranks,
        below: view && !ended && (hint.grid ?? input.grid),
        isBelowDiscussed: hint.shown !== undefined,
      }}
      sayings={{
        result,
        tip: input.tip ?? (table.phase === "starting" ? words().drawing : undefined),
        hint: hint.shown,
        usual: <p key={firstLine}>{firstLine}</p>,
      }}
      ending={ending}
    />
  );
}

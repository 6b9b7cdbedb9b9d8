import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { fewestTries, groupsAt } from "../../../worker/core/demon.ts";
import { gameNamed } from "../../../worker/core/games/registry.ts";
import { MESSAGES } from "../../../worker/core/messages/explain.ts";
import type { Position } from "../../../worker/core/protocol.ts";
import { kitOf } from "../../games/kits.ts";
import { language } from "../../text/language.ts";
import { DemonFace } from "../../ui/demon-face.tsx";
import { type HintProps, PlayThis, useHintSolver } from "../coach/hint.tsx";
import { Thinking } from "../coach/thinking.tsx";
import { useHint } from "../coach/use-hint.tsx";
import { useFreshness } from "../ending/celebration.tsx";
import { Ending } from "../ending/ending.tsx";
import { sayRow, WithGuess } from "../message.tsx";
import { inputPropsOf, TableLayout, usePosition } from "../table-layout.tsx";
import type { ScreenProps } from "../table-props.ts";
import { words as tableWords } from "../words.ts";
import { DemonResult, useSlip } from "./demon-result.tsx";
import { fitsIn, hasBeatenDemon, isPossibleScore } from "./outcome.ts";
import { words } from "./words.ts";
import "./demon.css";

function SureGuess(props: HintProps): VNode {
  const { solution: advice, ...waiting } = useHintSolver("adviseAgainstDemon", props);
  if (!advice) return <Thinking {...waiting} />;
  const { guess, kept, total } = advice;
  const outlook = fitsIn(props.view, total) ? words().sureIn(total) : words().tooLate(total);
  const reasons = kept > 0 ? [words().wouldKeep(kept), outlook] : [words().cornered];
  return <PlayThis {...props} guess={guess} reasons={reasons} />;
}

/** How many secrets the Démon had at the start, and then after each row. A row that wins leaves 0. */
function countsOf(position: Position): number[] {
  const kept = position.history.map((_, rank) => Math.max(0, ...groupsAt(position, rank)));
  return [gameNamed(position.game).countSecrets(position.rules), ...kept];
}

/** A choice between two groups is spelt out, since it is what a pupil has to notice. */
function sayDodge(groups: number[], before: number): string {
  const kept = Math.max(...groups);
  if (kept === 1) return words().oneLeft;
  return groups.length === 2 ? words().keepsOfTwo(groups) : words().keeps(kept, before);
}

function LastDodge({ position, counts }: { position: Position; counts: number[] }): VNode {
  const last = position.history.at(-1);
  const dodge = useMemo(
    () => sayDodge(groupsAt(position, position.history.length - 1), counts.at(-2) ?? 0),
    [counts],
  );
  return (
    <p key={counts.length} class="last-clue long">
      <WithGuess
        text={`${sayRow(position, last)}. ${dodge}`}
        guess={kitOf(position.game).spell(last?.guess ?? "")}
      />
    </p>
  );
}

/** A game against the Démon: it has a target in place of luck, and each row says what the Démon kept. */
export function DemonScreen(props: ScreenProps): VNode {
  const { table, setup, mode, series, dispatch } = props;
  const kit = kitOf(setup.game);
  const position = usePosition(table, setup);
  const input = kit.useInput(inputPropsOf(props, position));
  const hint = useHint(table, dispatch, input.focus, SureGuess);
  const isFresh = useFreshness(table);
  const ended = table.phase === "over" ? table.game : undefined;
  const slip = useSlip(ended?.view);

  const counts = useMemo(() => countsOf(position), [position.history]);
  const asides = useMemo(
    () => counts.slice(1).map((left) => <small class="kept">{left > 0 && words().kept(left)}</small>),
    [counts],
  );
  const target = fewestTries(setup);
  const { scoreToBeat = -1 } = props;
  const friend = mode.mayShare && isPossibleScore(scoreToBeat, setup) ? scoreToBeat : undefined;
  const firstLine = [
    friend !== undefined && tableWords().friendDid(friend),
    words().firstLine(kit.words().summary(setup.rules)),
    fitsIn(setup, target) ? words().goal(target) : words().tooFewTries(target),
  ];
  return (
    <TableLayout
      {...props}
      position={position}
      input={input}
      onHint={hint.ask}
      layout={{
        subtitle: series ? undefined : MESSAGES[language()].names.demon,
        remark: words().atBest(target),
        help: words().help(target),
      }}
      board={{
        opponent: <DemonFace isBeaten={ended && hasBeatenDemon(ended)} />,
        asides,
        marked: slip && [slip.rank],
      }}
      sayings={{
        result: ended && (
          <DemonResult game={ended} left={counts.at(-1) ?? 0} {...{ mode, friend, slip, isFresh }} />
        ),
        tip: input.tip,
        hint: hint.shown,
        usual:
          position.history.length > 0 ? (
            <LastDodge position={position} counts={counts} />
          ) : (
            <p key={String(firstLine)}>{firstLine.filter(Boolean).join(" ")}</p>
          ),
      }}
      ending={ended && <Ending {...props} game={ended} lookBack={undefined} />}
    />
  );
}

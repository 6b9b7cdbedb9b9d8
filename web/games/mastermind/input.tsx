import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { paletteOf } from "../../../worker/core/games/mastermind/colours.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { language } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { Live } from "../../ui/live.tsx";
import type { Input, InputProps } from "../kit.ts";
import { PastRow } from "./board.tsx";
import { NotedCode, sayNoted } from "./noted-code.tsx";
import { Peg } from "./pegs.tsx";
import { spell } from "./spelling.ts";
import { type DraftEditor, useDraft } from "./use-draft.ts";
import { tapPeg, useKeyboard } from "./use-keyboard.ts";
import { usePencil } from "./use-pencil.ts";
import { colourName, words } from "./words.ts";

function ColourKey({
  letter,
  isCrossed,
  draft,
}: {
  letter: string;
  isCrossed: boolean;
  draft: DraftEditor;
}): VNode {
  return (
    <button
      type="button"
      class={isCrossed ? "colour crossed" : "colour"}
      aria-label={`${colourName(letter)} (${spell(letter)})${isCrossed ? `, ${words().crossed}` : ""}`}
      onClick={() => void draft.press(spell(letter))}
    >
      <Peg letter={letter} />
    </button>
  );
}

/** `settled` has the pegs that the row starts with. */
export function useCodeInput(props: InputProps<"mastermind">, settled = ""): Input & { row: string } {
  const { position, sent } = props;
  const { history } = position;
  const group = useRef<HTMLFieldSetElement>(null);
  const focus = (): void => takeFocus(group.current);
  const pencil = usePencil(props);
  const { notes, spot } = pencil;
  const draft = useDraft(props, pencil, settled);
  useKeyboard(draft, pencil, props, focus);
  const shown = draft.isEmpty && sent ? [...sent] : draft.letters;
  const slotNames = draft.letters.map(
    (letter, slot) =>
      words().slot(slot + 1, colourName(letter)) + (draft.isHeld(slot) ? `, ${words().held}` : ""),
  );
  const pointedIn = (rank: number): number | undefined => (spot?.rank === rank ? spot.slot : undefined);

  // Drawn once for each note, so that a key press costs the same at row 998 as at row 1.
  const pastRows = useMemo(
    () =>
      history.map((row, rank) => (
        <PastRow key={rank} row={row}>
          <NotedCode
            guess={row.guess}
            rank={rank}
            notes={notes}
            pointed={pointedIn(rank)}
            onMark={pencil.isOn ? pencil.mark : undefined}
          />
        </PastRow>
      )),
    [history, notes, spot, pencil.isOn, language()],
  );

  function tip(): string | undefined {
    if (!spot) return pencil.isOn ? words().pencilTip : undefined;
    const letter = history[spot.rank]?.guess[spot.slot];
    return letter
      ? words().playedPeg(spot.rank + 1, spot.slot + 1, sayNoted(letter, notes, spot))
      : slotNames[spot.slot];
  }

  function copyRow(rank: number): void {
    draft.copyRow(rank);
    focus();
  }

  return {
    draftRow: (
      <fieldset
        ref={group}
        class={shown === draft.letters ? "code" : "code sent"}
        tabIndex={-1}
        aria-label={words().draft}
      >
        {shown.map((letter, slot) => (
          <button
            key={slot}
            type="button"
            class={draft.isHeld(slot) ? "slot held" : "slot"}
            aria-label={slotNames[slot]}
            aria-current={slot === (pencil.isOn ? pointedIn(history.length) : draft.cursor)}
            onClick={() => tapPeg({ rank: history.length, slot }, draft, pencil, history.length)}
          >
            <Peg letter={letter} />
          </button>
        ))}
        <span class="unseen" aria-live="polite">
          {!draft.isEmpty && <Live>{slotNames.join(", ")}</Live>}
        </span>
      </fieldset>
    ),
    row: draft.letters.join(""),
    keys: (
      <div class={pencil.isOn ? "palette pencil" : "palette"}>
        {[...paletteOf(position.rules)].map((letter) => (
          <ColourKey key={letter} letter={letter} isCrossed={notes.includes(letter)} draft={draft} />
        ))}
      </div>
    ),
    tools: (
      <>
        {props.onNotes && (
          <button
            type="button"
            class="button tool"
            aria-label={words().pencil}
            aria-pressed={pencil.isOn}
            onClick={() => pencil.turn(!pencil.isOn)}
          >
            <Icon name="pencil" />
          </button>
        )}
        <button type="button" class="button tool" aria-label={words().erase} onClick={draft.erase}>
          <Icon name="erase" />
        </button>
      </>
    ),
    tip: tip(),
    pastRows,
    pointedAt: spot?.rank,
    pastRow: pencil.isOn ? undefined : { label: (rank) => words().copy(rank + 1), pick: copyRow },
    help: [words().help, ...(props.onNotes ? [words().pencilHelp] : [])],
    keyboardHelp: [words().keyboardHelp, ...(props.onNotes ? [words().pencilKeyboardHelp] : [])],
    submit: draft.submit,
    focus,
  };
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Target } from "../../worker/core/address.ts";
import { type GameName, type Guess, gameNamed } from "../../worker/core/games/registry.ts";
import { sentenceFor } from "../../worker/core/messages/explain.ts";
import type { Position } from "../../worker/core/protocol.ts";
import { device, tab } from "../browser/storage.ts";
import type { Lesson } from "../games/kit.ts";
import { kitOf } from "../games/kits.ts";
import { lessonSlot, noteLearned } from "../saves/lessons.ts";
import { declareWords, language } from "../text/language.ts";
import { Button } from "../ui/button.tsx";
import { useFocus, useSettling, useTyping } from "../ui/hooks.ts";
import { Alert } from "../ui/live.tsx";
import { BoardWithKeys } from "./board-with-keys.tsx";
import { words as tableWords } from "./words.ts";
import "./lesson.css";

const words = declareWords(
  {
    previous: "Précédent",
    next: "Suivant",
    playAsked: (guess: string) => `Pour cette étape, jouez ${guess}.`,
    leave: "Quitter la leçon",
  },
  {
    previous: "Back",
    next: "Next",
    playAsked: (guess) => `For this step, play ${guess}.`,
    leave: "Leave the lesson",
  },
);

/** Rows in view. The lesson has few, and needs the room for its words. */
const ROWS = 6;

interface LessonScreenProps {
  game: GameName;
  lesson: Lesson<GameName>;
  /** The address that the page is at, which gives a frame its height and the saved step its name. */
  target: Target;
  /** What the last button says. */
  doneLabel: string;
  onDone(): void;
  onLeave?: (() => void) | undefined;
}

/** It takes the focus, so that a screen reader reads it and Tab leads to its button. */
function Explained({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={useFocus<HTMLDivElement>()} class="feedback explained" tabIndex={0}>
      {children}
    </div>
  );
}

/** These come where « Valider » was. */
function WaysOn({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class={`controls ${useSettling()}`}>
      <div class="buttons">{children}</div>
    </div>
  );
}

/** A guided game on the real board. It needs no server, and counts in no statistics. */
export function LessonScreen({ game, lesson, target, doneLabel, onDone, onLeave }: LessonScreenProps): VNode {
  const { rules, steps, riddle } = lesson;
  const kit = kitOf(game);
  const slot = lessonSlot(tab, target);
  const [rank, setRank] = useState(() => Math.min(slot.load()?.step ?? 0, steps.length));
  // The first row teaches the keys. The others are filled in, to keep the lesson short.
  const draftAt = (rank: number): string => (rank === 0 ? "" : `${steps[rank]?.guess ?? ""}`);
  /** What the player has played in this step. */
  const [played, setPlayed] = useState<Guess[]>([]);
  const [draft, setDraft] = useState(draftAt(rank));
  const [error, setError] = useState<string>();

  const step = steps[rank];
  const secret = step ? lesson.secret : riddle.secret;
  const isAnswered = played.at(-1) === (step?.guess ?? secret);
  const position = useMemo((): Position => {
    const earlier = step ? steps.slice(0, rank).map(({ guess }) => guess) : riddle.guesses;
    return {
      game,
      rules: { ...rules, tries: null },
      history: gameNamed(game).score([...earlier, ...played], secret, rules),
    };
  }, [rank, played]);

  // A reload skips the clean-up, so it finds the step. Any other way out forgets it.
  useLayoutEffect(() => {
    slot.save({ step: rank });
    return () => void slot.save(undefined);
  }, [rank]);

  function write(text: string): void {
    setDraft(text);
    setError(undefined);
  }

  function submit(): void {
    const read = gameNamed(game).readGuess(draft, rules);
    if (!read.ok) setError(sentenceFor(read.error, language()));
    else if (step && read.value !== step.guess) {
      write("");
      setError(words().playAsked(kit.spell(step.guess)));
    } else {
      if (!step && read.value === secret) noteLearned(game, device);
      setPlayed([...played, read.value]);
      write("");
    }
  }

  function goOn(): void {
    setRank(rank + 1);
    setPlayed([]);
    write(draftAt(rank + 1));
  }

  /** To the explanation of the step before. */
  function goBack(): void {
    setRank(rank - 1);
    setPlayed(steps.slice(rank - 1, rank).map(({ guess }) => guess));
    write("");
  }

  const proceed = step ? goOn : onDone;
  useTyping(isAnswered, (event, { reached, isEcho }) => {
    if (event.key !== "Enter" || reached?.matches("a, button")) return;
    event.preventDefault();
    if (!isEcho) proceed();
  });

  const input = kit.useInput({
    position,
    isOpen: !isAnswered,
    draft,
    sent: undefined,
    notes: "",
    onDraft: write,
    onSubmit: submit,
    onRefusal: (refusal) => setError(sentenceFor(refusal, language())),
    onComplaint: setError,
  });

  const layout = {
    target,
    position,
    subtitle: `${tableWords().learn} ${rank + 1}/${steps.length + 1}`,
    class: "lesson",
    rowsInView: ROWS,
    back: onLeave && { label: words().leave, onPress: onLeave },
  };
  const nudge = riddle.nudges[Math.min(played.length, riddle.nudges.length) - 1];
  const instruction = step?.before ?? nudge ?? riddle.question;
  const wayBack = rank > 0 && <Button onPress={goBack}>{words().previous}</Button>;
  const tools = (
    <>
      {wayBack}
      {input.tools}
    </>
  );
  const wayOn = (
    <WaysOn>
      {wayBack}
      <Button class="button primary" onPress={proceed}>
        {step ? words().next : doneLabel}
      </Button>
    </WaysOn>
  );
  return (
    <BoardWithKeys
      layout={layout}
      board={{ secret: step || isAnswered ? secret : undefined, score: "" }}
      input={{ ...input, tools }}
      ending={isAnswered ? wayOn : undefined}
    >
      {isAnswered ? (
        <Explained key={rank}>
          {step && kit.Explanation && <kit.Explanation guess={step.guess} secret={secret} />}
          {step ? <p>{step.after}</p> : <h2 class="won">{riddle.solved}</h2>}
        </Explained>
      ) : (
        <div class="feedback">
          <div role="status">
            <p key={instruction}>
              {instruction} {rank === 0 && step && <kit.Guess guess={step.guess} />}
            </p>
          </div>
          <Alert>{error}</Alert>
        </div>
      )}
    </BoardWithKeys>
  );
}

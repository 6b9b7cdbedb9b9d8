import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { copy } from "../../browser/deliver.ts";
import type { GameRecord } from "../../saves/records.ts";
import { Button } from "../../ui/button.tsx";
import { type Attempt, Copyable } from "../../ui/copy-box.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Screen } from "../../ui/screen.tsx";
import { sayWhen, words } from "./words.ts";
import "./rounds.css";

/** What each kind of rounds gives its card. */
export interface CardProps {
  title: string;
  records: GameRecord[];
  restart: VNode;
}

interface CardLayoutProps extends CardProps {
  /** The card as text. */
  lines: string[];
  /** What comes after the card, if there is a next step. */
  next?: VNode;
  children: ComponentChildren;
}

/** The scores of five rounds, large enough for a teacher to read from the aisle. */
export function Card({ title, records, restart, lines, next, children }: CardLayoutProps): VNode {
  const [attempt, setAttempt] = useState<Attempt>();
  const text = [title, ...lines, sayWhen(records)].join("\n");
  return (
    <Screen title={title} class={next ? "scores lesson-scores" : "scores"}>
      <section class="panel score-card" aria-label={words().card}>
        {children}
        <p class="when">{sayWhen(records)}</p>
      </section>
      <div class="after-card">
        {next}
        <div class="actions">
          <Button onPress={async () => setAttempt({ content: text, delivery: await copy(text) })}>
            {words().copy}
          </Button>
          {restart}
        </div>
      </div>
      {attempt && (
        <Dialog title={words().card} onClose={() => setAttempt(undefined)}>
          <Copyable
            action={words().copy}
            label={words().card}
            content={text}
            rows={lines.length + 2}
            first={attempt}
          />
        </Dialog>
      )}
    </Screen>
  );
}

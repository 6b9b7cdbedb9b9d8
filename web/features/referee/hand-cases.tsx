import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Guess } from "../../../worker/core/games/registry.ts";
import type { HandCase } from "../../games/referees.ts";
import { summaryOf } from "../../games/rules-form.tsx";
import { Button } from "../../ui/button.tsx";
import { Prose } from "../../ui/program.tsx";
import { type GameProps, Outcome } from "./outcome.tsx";
import { handCasesOf } from "./replay.ts";
import { words } from "./words.ts";

/** As in « RRRR ×11, JOCV ». */
function listGuesses(guesses: Guess[]): string {
  const runs: { guess: Guess; length: number }[] = [];
  for (const guess of guesses) {
    const last = runs.at(-1);
    if (last?.guess === guess) last.length++;
    else runs.push({ guess, length: 1 });
  }
  return runs.map(({ guess, length }) => (length > 1 ? `${guess}\u00a0×${length}` : guess)).join(", ");
}

/** The slip has a line of its own, since a phone has no room for a third column. */
function Case({ game, kit, handCase, rank }: GameProps & { handCase: HandCase; rank: number }): VNode {
  const { guesses, expected, isVerbatim, slip } = handCase;
  const [isOpen, setOpen] = useState(false);
  return (
    <tbody>
      <tr>
        <td translate={guesses.length === 0}>{listGuesses(guesses) || words().noGuess}</td>
        <td>
          {isVerbatim ? (
            <samp lang="fr" translate={false}>
              {expected}
            </samp>
          ) : (
            expected
          )}
        </td>
      </tr>
      <tr>
        <td colSpan={2}>
          <div class="slip">
            <Prose text={words().otherwise(slip)} />
            <Button
              aria-label={words().detailOf(rank + 1)}
              aria-expanded={isOpen}
              onPress={() => setOpen(!isOpen)}
            >
              {words().detail}
            </Button>
          </div>
          {isOpen && <Outcome game={game} kit={kit} script={handCase} />}
        </td>
      </tr>
    </tbody>
  );
}

export function HandCases({ game, kit }: GameProps): VNode {
  const { rules, secret } = kit.lostGame;
  return (
    <section class="panel hand-cases">
      <h2>{words().casesTitle}</h2>
      <Prose text={words().casesIntro(summaryOf({ game, rules }), secret)} />
      <table>
        <thead>
          <tr>
            <th scope="col">{words().guesses}</th>
            <th scope="col">{words().expected}</th>
          </tr>
        </thead>
        {handCasesOf(game, kit).map((handCase, rank) => (
          <Case key={rank} game={game} kit={kit} handCase={handCase} rank={rank} />
        ))}
      </table>
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { refereeOf } from "../../games/referees.ts";
import { gameOptions } from "../../games/rules-form.tsx";
import { type Fields, useKeptForm } from "../../saves/forms.ts";
import { Options } from "../../ui/fields.tsx";
import { Screen } from "../../ui/screen.tsx";
import { Checker } from "./checker.tsx";
import { CHECKING } from "./exercises.ts";
import { TryOut } from "./try-out.tsx";
import { words } from "./words.ts";
import "./referee.css";

/** For pupils who write one of the games themselves: a file that plays their program, and what a right one does. */
export function Referee({ exercise }: ScreenTarget): VNode {
  const [kept, keep] = useKeptForm("referee");
  // Each game's secret lives here and nowhere else, so it goes with the screen.
  const [secrets, setSecrets] = useState<Fields>({});
  const offered = gameOptions().filter(([name]) => refereeOf(name));
  // The replay follows the exercise, until the pupil chooses its game.
  const wanted = exercise && kept.exercise !== exercise ? CHECKING[exercise].game : kept.game;
  const [game] = offered.find(([name]) => name === wanted) ?? offered[0] ?? [];
  const kit = game && refereeOf(game);
  return (
    <Screen title={words().title} class="referee">
      <p>{words().intro}</p>
      <Checker exercise={exercise} />
      <section class="panel">
        <h2>{words().tryTitle}</h2>
        <p>{words().tryIntro}</p>
        <Options
          label={words().game}
          value={game}
          options={offered}
          onChange={(game) => keep({ game, exercise: exercise ?? "" })}
        />
        {game && kit && (
          <TryOut
            key={game}
            game={game}
            kit={kit}
            typedSecret={secrets[game] ?? ""}
            onSecret={(typed) => setSecrets({ ...secrets, [game]: typed })}
          />
        )}
      </section>
    </Screen>
  );
}

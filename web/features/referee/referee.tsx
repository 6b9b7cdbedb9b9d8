import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { refereeOf } from "../../games/referees.ts";
import { gameOptions } from "../../games/rules-form.tsx";
import { type Fields, useKeptForm } from "../../saves/forms.ts";
import { Options } from "../../ui/fields.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import { HandCases } from "./hand-cases.tsx";
import { TestFiles } from "./test-files.tsx";
import { TryOut } from "./try-out.tsx";
import { words } from "./words.ts";
import "./referee.css";

/** For pupils who write one of the games themselves: what a right program does, and how to test theirs. */
export function Referee(): VNode {
  const [kept, keep] = useKeptForm("referee");
  // Each game's secret lives here and nowhere else, so it goes with the screen.
  const [secrets, setSecrets] = useState<Fields>({});
  const offered = gameOptions().filter(([name]) => refereeOf(name));
  const [game] = offered.find(([name]) => name === kept.game) ?? offered[0] ?? [];
  const kit = game && refereeOf(game);
  return (
    <Screen title={words().title} class="referee" back={backToTeachers()}>
      <p>{words().intro}</p>
      <Options label={words().game} value={game} options={offered} onChange={(game) => keep({ game })} />
      {game && kit && (
        <Fragment key={game}>
          <TryOut
            game={game}
            kit={kit}
            typedSecret={secrets[game] ?? ""}
            onSecret={(typed) => setSecrets({ ...secrets, [game]: typed })}
          />
          <HandCases game={game} kit={kit} />
          <TestFiles kit={kit} />
        </Fragment>
      )}
    </Screen>
  );
}

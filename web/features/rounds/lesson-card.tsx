import type { VNode } from "preact";
import { fewestTries } from "../../../worker/core/demon.ts";
import { kitOf } from "../../games/kits.ts";
import { Link } from "../../ui/link.tsx";
import { Card, type CardProps } from "./card.tsx";
import { words } from "./words.ts";

/** The pupil's tries beside the Démon's targets. It does not name the method: « Comprendre » does, at its end. */
export function LessonCard(props: CardProps): VNode {
  const rounds = props.records.map(({ view }) => ({
    name: kitOf(view.game).words().summary(view.rules),
    tries: view.history.length,
    target: fewestTries(view),
  }));
  const total = {
    name: words().inAll,
    tries: rounds.reduce((sum, { tries }) => sum + tries, 0),
    target: rounds.reduce((sum, { target }) => sum + target, 0),
  };
  const lines = [...rounds, total].map(({ name, tries, target }) =>
    words().line(name, words().beside(tries, target)),
  );
  const next = (
    <>
      <p class="question">{words().why}</p>
      <Link class="button primary" to={{ kind: "screen", screen: "halving" }}>
        {words().understand}
      </Link>
    </>
  );
  return (
    <Card {...props} lines={lines} next={next}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words().tries}</th>
            <th scope="col">{words().you}</th>
            <th scope="col">{words().atBest}</th>
          </tr>
        </thead>
        <tbody>
          {[...rounds, total].map(({ name, tries, target }) => (
            <tr key={name} class={tries === target ? "reached" : undefined}>
              <th scope="row">{name}</th>
              <td>{tries}</td>
              <td>{target}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

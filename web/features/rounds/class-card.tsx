import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roundScore } from "../../../worker/core/class-code.ts";
import type { GameRecord } from "../../saves/records.ts";
import { playAgainst, reviewOf } from "../../table/coach/use-solver.ts";
import { words as tableWords } from "../../table/words.ts";
import { Live } from "../../ui/live.tsx";
import { Card, type CardProps } from "./card.tsx";
import { type Skill, skillIn } from "./skill.ts";
import { words } from "./words.ts";

/** The coach goes over the five rounds while the card shows. */
function useSkill(records: GameRecord[]): Skill | "coming" | "unknown" {
  const [skill, setSkill] = useState<Skill | "coming" | "unknown">("coming");
  useEffect(() => {
    const work = new AbortController();
    const coach = {
      play: (view: GameRecord["view"]) => playAgainst(view, work.signal),
      review: (view: GameRecord["view"]) => reviewOf(view, work.signal),
    };
    skillIn(records, coach).then((found) => setSkill(found ?? "unknown"));
    return () => work.abort();
  }, [records]);
  return skill;
}

const marksOf = ({ view, isReplay }: GameRecord): string[] =>
  [view.status === "lost" && words().lost, isReplay && tableWords().isReplay].flatMap((mark) => mark || []);

export function ClassCard(props: CardProps): VNode {
  const { records } = props;
  const skill = useSkill(records);
  const total = records.reduce((sum, { view }) => sum + roundScore(view), 0);
  const isKnown = typeof skill === "object";
  const totals: [name: string, value: string][] = [
    [words().total, String(total)],
    [words().coachsTotal, isKnown ? String(skill.coachsTotal) : words()[skill]],
    [words().goodChoices, isKnown ? words().outOf(skill.goodChoices, skill.choices) : words()[skill]],
  ];
  const lines = [
    ...records.map((record, rank) =>
      words().line(words().next(rank + 1), [roundScore(record.view), ...marksOf(record)].join(", ")),
    ),
    ...totals.map(([name, value]) => words().line(name, value)),
  ];
  return (
    <Card {...props} lines={lines}>
      {records.some(({ isReplay }) => isReplay) && <p class="already-played">{words().alreadyPlayed}</p>}
      <ol>
        {records.map((record, rank) => (
          <li key={rank}>
            <small>{words().next(rank + 1)}</small> <b>{roundScore(record.view)}</b>{" "}
            <small>{marksOf(record).join(" ")}</small>
          </li>
        ))}
      </ol>
      <dl class={isKnown ? "totals" : "totals awaited"}>
        {totals.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Live>{value}</Live>
            </dd>
          </div>
        ))}
      </dl>
      <p>{words().luckAndSkill}</p>
    </Card>
  );
}

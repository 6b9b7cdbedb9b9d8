import { scoreOfLoss } from "../../../worker/core/class-code.ts";
import type { View } from "../../../worker/core/protocol.ts";
import type { CoachGame, SavedGame } from "../../saves/saved-game.ts";
import type { RatedRow } from "../../solver/review.ts";
import { isGood } from "../../table/coach/verdicts.ts";

/** What tells good play from luck, over all the rounds. */
export interface Skill {
  /** On the same secrets. */
  coachsTotal: number;
  goodChoices: number;
  choices: number;
}

/** Each gives `undefined` if the solver fails, or is stopped. */
export interface Coach {
  play(view: View): Promise<CoachGame | undefined>;
  review(view: View): Promise<RatedRow[] | undefined>;
}

/** One round at a time, since a school's tablet has few cores. */
export async function skillIn(rounds: SavedGame[], coach: Coach): Promise<Skill | undefined> {
  const skill = { coachsTotal: 0, goodChoices: 0, choices: 0 };
  for (const { view, coach: known } of rounds) {
    const played = known ?? (await coach.play(view));
    const rows = played && (await coach.review(view));
    if (!played || !rows) return undefined;
    skill.coachsTotal += played.tries || scoreOfLoss(view.rules);
    skill.goodChoices += rows.filter(isGood).length;
    skill.choices += rows.length;
  }
  return skill;
}

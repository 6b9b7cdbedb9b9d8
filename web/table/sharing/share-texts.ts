import type { PlayTarget } from "../../../worker/core/address.ts";
import { titleOf } from "../../../worker/core/titles.ts";
import { today } from "../../browser/clock.ts";
import { kitOf } from "../../games/kits.ts";
import { type SavedGame, scoreOf } from "../../saves/saved-game.ts";
import { language } from "../../text/language.ts";
import { scoresAgainst } from "../coach/sentences.ts";
import { modeOf } from "../modes.ts";
import { words as tableWords } from "../words.ts";
import { words } from "./words.ts";

function heading(target: PlayTarget, { view, isReplay, hints, coach }: SavedGame): string[] {
  return [
    words().scored(titleOf(target, view, language(), today()), scoreOf(view)),
    ...(coach ? [scoresAgainst(coach, view, "me")] : []),
    ...(view.gaveUp ? [words().gaveUp] : []),
    ...(hints > 0 ? [tableWords().hintsUsed(hints)] : []),
    ...(isReplay ? [words().replayed] : []),
  ];
}

export function resultText(target: PlayTarget, game: SavedGame, link: string): string {
  const { view } = game;
  // The clue to a wrong guess in a puzzle says nothing of the player.
  const lines = view.given ? [] : kitOf(view.game).harmlessLines(view);
  const coach = modeOf(target).isShared && kitOf(view.game).coachGivesSecretAway ? undefined : game.coach;
  return [...heading(target, { ...game, coach }), ...lines, link].join("\n");
}

export function transcriptText(target: PlayTarget, game: SavedGame): string {
  const { view } = game;
  const reveal = kitOf(view.game)
    .words()
    .reveal(view.secret ?? "");
  return [...heading(target, game), ...kitOf(view.game).wholeLines(view), reveal].join("\n");
}

export function invitationText(target: PlayTarget, { view }: SavedGame, link: string): string {
  return [titleOf(target, view, language(), today()), words().invitation, link].join("\n");
}

import type { Target } from "./address.ts";
import { challengeLabel } from "./challenge-label.ts";
import type { Names } from "./messages/fr.ts";
import { presetOf, type Setup } from "./setup.ts";

/** What sets a game apart from others of its kind: « NSI », « Jeu du 25 décembre », « Défi K7P ». */
export function subtitleOf(target: Target, setup: Setup, names: Names): string {
  if (target.kind === "challenge") return names.challenge(challengeLabel(target.challenge));
  if (target.kind === "daily") return target.date === "today" ? names.daily : names.dailyOn(target.date);
  return names.presets[presetOf(setup) ?? ""] ?? names.custom;
}

export function titleOf(target: Target, setup: Setup, names: Names): string {
  return `${names.games[setup.game]}, ${subtitleOf(target, setup, names)}`;
}

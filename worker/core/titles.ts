import type { Target } from "./address.ts";
import { challengeLabel } from "./challenge-label.ts";
import { gameNamed } from "./games/registry.ts";
import type { Names } from "./messages/fr.ts";
import { presetOf, type Setup } from "./setup.ts";

/** What sets a game apart from others of its kind: « NSI », « Jeu du 25 décembre », « Défi K7P ». */
export function subtitleOf(target: Target, setup: Setup, names: Names): string {
  if (target.kind === "challenge") return names.challenge(challengeLabel(target.challenge));
  const preset = presetOf(setup);
  const level = names.presets[preset ?? ""] ?? names.custom;
  if (target.kind === "reverse") return `${names.reverse} (${level})`;
  if (target.kind !== "daily") return level;
  const day = target.date === "today" ? names.daily : names.dailyOn(target.date);
  return preset === gameNamed(setup.game).defaultPreset ? day : `${day} (${level})`;
}

export function titleOf(target: Target, setup: Setup, names: Names): string {
  return `${names.games[setup.game]}, ${subtitleOf(target, setup, names)}`;
}

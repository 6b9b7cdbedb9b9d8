import { link } from "./player.ts";

export const NUMBERS = "/?screen=number";
export const CODES = "/?screen=mastermind";

/** What players call the preset `nsi`. */
export const FIRST_CODE_LEVEL = "Découverte";

export const card = (scope, game) => link(scope, new RegExp(`^${game}.*(Jouer|Play)$`));
export const level = (scope, name) => link(scope, new RegExp(`^${name} `));

/** From the home page, through a game's list. */
export async function pickLevel(scope, game, name) {
  await card(scope, game).click();
  await level(scope, name).click();
}

import { type Address, readAddress, type Target } from "../core/address.ts";
import type { Setup } from "../core/setup.ts";
import { titleOf } from "../core/titles.ts";
import { openChallenge } from "../tokens/challenge.ts";
import { latestDate } from "../tokens/daily.ts";
import { findKeyFault } from "../tokens/key-list.ts";
import { keyringOf } from "../tokens/keys.ts";

const DESCRIPTIONS = {
  fr: {
    game: "Trouvez le secret en un minimum d’essais. Sans compte, dans le navigateur.",
    puzzle:
      "Quelques lignes déjà jouées, une seule solution, un seul essai. Sans compte, dans le navigateur.",
    class: "Cinq manches, et les mêmes secrets pour toute la classe. Sans compte, dans le navigateur.",
    demon: "Le Démon esquive, sans jamais mentir. Sans compte, dans le navigateur.",
  },
  en: {
    game: "Find the secret in as few tries as you can. No account, right in the browser.",
    puzzle: "A few rows already played, one solution, one try. No account, right in the browser.",
    class: "Five rounds, and the same secrets for the whole class. No account, right in the browser.",
    demon: "The Demon dodges, and never lies. No account, right in the browser.",
  },
};

function descriptionOf({ target, lang }: Address): string {
  if (target.kind === "rounds") return DESCRIPTIONS[lang].class;
  if (target.kind === "demon" || target.kind === "demonRounds") return DESCRIPTIONS[lang].demon;
  return "isPuzzle" in target ? DESCRIPTIONS[lang].puzzle : DESCRIPTIONS[lang].game;
}

/** What can be said of a page's address without running the page. */
export interface LinkSummary {
  address: Address;
  /** Absent when the address names no game, or a challenge that does not open. */
  setup: Setup | undefined;
  title: string;
  description: string;
}

async function setupOf(target: Target, gameKeys = ""): Promise<Setup | undefined> {
  if ("setup" in target) return target.setup;
  if (target.kind !== "challenge" || findKeyFault(gameKeys)) return undefined;
  return (await openChallenge(target.challenge, await keyringOf(gameKeys)))?.setup;
}

export async function summariseLink(url: URL, gameKeys: string | undefined): Promise<LinkSummary> {
  const address = readAddress(url.search + url.hash, latestDate());
  const setup = await setupOf(address.target, gameKeys);
  const title = setup ? titleOf(address.target, setup, address.lang, latestDate()) : "Mystère";
  return { address, setup, title, description: descriptionOf(address) };
}

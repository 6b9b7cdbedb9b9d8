import { type Address, readAddress, type Target } from "../core/address.ts";
import type { Setup } from "../core/setup.ts";
import { titleOf } from "../core/titles.ts";
import { openChallenge } from "../tokens/challenge.ts";
import { latestDate } from "../tokens/daily.ts";
import { findKeyFault } from "../tokens/key-list.ts";
import { keyringOf } from "../tokens/keys.ts";

export const PAGE_PATHS = ["/", "/play", "/embed"];

const DESCRIPTIONS = {
  fr: "Trouvez le secret en un minimum d’essais. Sans compte, dans le navigateur.",
  en: "Find the secret in as few tries as you can. No account, right in the browser.",
};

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
  const title = setup ? titleOf(address.target, setup, address.lang) : "Mystère";
  return { address, setup, title, description: DESCRIPTIONS[address.lang] };
}

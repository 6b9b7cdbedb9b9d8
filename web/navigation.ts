import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Address, formatAddress, readAddress } from "../worker/core/address.ts";
import { tab } from "./storage.ts";
import { isEmbed, isFramed, wasReloaded } from "./surroundings.ts";

export interface Navigation {
  address: Address;
  /** Whether this screen is the one that a reload brought back, rather than one that the player asked for. */
  isRestored: boolean;
  go(address: Address): void;
}

export const NavigationContext = createContext({} as Navigation);

const currentQuery = (): string => location.search + location.hash;

/** An embed that names its game stays on it: the teacher chose it. */
export const offersMenu: boolean = !isEmbed || readAddress(currentQuery()).target.kind === "menu";

/** A host page reloads a frame at the address that it first gave, so the frame notes where it has gone. */
const FRAME_KEY = `screen:${location.search}`;

export function hrefOf(address: Address): string {
  const sitePath = address.target.kind === "menu" ? "/" : "/play";
  return formatAddress(isEmbed ? "/embed" : sitePath, address);
}

function firstPlace(): Omit<Navigation, "go"> {
  // A frame is not told whether its host was reloaded or opened anew, so it always picks up where it was.
  const query = (isFramed && tab.read(FRAME_KEY)) || currentQuery();
  return { address: readAddress(query), isRestored: isFramed || wasReloaded };
}

export function useNavigation(): Navigation {
  const [place, setPlace] = useState(firstPlace);

  useEffect(() => {
    const follow = (): void => setPlace({ address: readAddress(currentQuery()), isRestored: true });
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function go(address: Address): void {
    // A frame shares its host's Back button, so it adds nothing to the history.
    if (isFramed) tab.write(FRAME_KEY, formatAddress("", address) || "?");
    else history.pushState(history.state, "", hrefOf(address));
    setPlace({ address, isRestored: false });
    scrollTo(0, 0);
  }

  return { ...place, go };
}

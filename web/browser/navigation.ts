import { createContext } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type Address,
  formatAddress,
  formatTarget,
  readAddress,
  type Target,
} from "../../worker/core/address.ts";
import { today } from "./clock.ts";
import { markVisit, tab } from "./storage.ts";
import { isEmbed, isFramed } from "./surroundings.ts";

export interface Navigation {
  address: Address;
  /** Whether the screen came back by a reload or by Back, rather than by a link. */
  isRestored: boolean;
  /** The screen whose link led here. */
  from?: Target;
  go(address: Address): void;
}

export const NavigationContext = createContext({} as Navigation);

const addressAt = (query = location.search + location.hash): Address => readAddress(query, today());

/** An embed that names its game stays on it: the teacher chose it. */
export const offersMenu: boolean = !isEmbed || addressAt().target.kind === "menu";

/** A host page reloads a frame at the address that it first gave, so the frame notes where it has gone. */
const FRAME_KEY = `screen:${location.search}`;

export function hrefOf(address: Address): string {
  const sitePath = ["menu", "screen"].includes(address.target.kind) ? "/" : "/play";
  return formatAddress(isEmbed ? "/embed" : sitePath, address);
}

function firstPlace(): Omit<Navigation, "go"> {
  // A frame is not told whether its host was reloaded or opened anew, so it always picks up where it was.
  const address = addressAt(isFramed ? tab.read(FRAME_KEY) : undefined);
  return { address, isRestored: isFramed || markVisit() };
}

export function useNavigation(): Navigation {
  const [place, setPlace] = useState(firstPlace);

  useEffect(() => {
    const follow = (): void => setPlace({ address: addressAt(), isRestored: true });
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function go(address: Address): void {
    const isSameScreen = formatTarget(address.target) === formatTarget(place.address.target);
    // A frame shares its host's Back button, so it adds nothing to the history.
    if (isFramed) tab.write(FRAME_KEY, formatAddress("", address));
    else history[isSameScreen ? "replaceState" : "pushState"](history.state, "", hrefOf(address));
    setPlace({ address, isRestored: false, from: place.address.target });
    scrollTo(0, 0);
  }

  return { ...place, go };
}

import "@fontsource-variable/nunito/wght.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { greetWordPress } from "./browser/host.ts";
import { storeOfLastRank, tab } from "./browser/storage.ts";
import { isFramed } from "./browser/surroundings.ts";
import { adoptOlderFrameSaves, moveTabGames } from "./saves/migrations.ts";
import { thisBrowser } from "./table/this-browser.ts";
import { watchClicks } from "./ui/button.tsx";

adoptOlderFrameSaves(tab, storeOfLastRank);
moveTabGames(thisBrowser);

document.getElementById("not-started")?.remove();
document.documentElement.className = isFramed ? "framed" : "unframed";
greetWordPress();
watchClicks();
// A tablet's keyboard is known only once it is used. Keys in a field may come from the screen.
addEventListener("keydown", ({ target }) => {
  if (!(target as Element).matches("input, textarea")) document.documentElement.dataset.hasKeyboard = "";
});
render(<App />, document.body);

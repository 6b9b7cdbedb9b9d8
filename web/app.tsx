import type { VNode } from "preact";
import { formatTarget, type Target } from "../worker/core/address.ts";
import { NavigationContext, useNavigation } from "./navigation.ts";
import { Link, TO_MENU } from "./parts/link.tsx";
import { onDemand } from "./parts/on-demand.tsx";
import { Play } from "./screens/play.tsx";
import { isEmbed } from "./surroundings.ts";
import { useText } from "./text/use-text.ts";

const Menu = onDemand(async () => (await import("./screens/menu.tsx")).Menu);

function Screen({ target }: { target: Target }): VNode {
  if (target.kind === "menu") return <Menu refusal={target.refusal} />;
  return <Play key={formatTarget(target)} target={target} />;
}

export function App(): VNode {
  const navigation = useNavigation();
  const text = useText();
  const { target } = navigation.address;
  return (
    <NavigationContext.Provider value={navigation}>
      <div class={isEmbed ? "page" : "page site"}>
        {!isEmbed && (
          <header>
            <Link to={TO_MENU} class="brand">
              <img src="/icon.svg" alt="" />
              Mystère
            </Link>
            {target.kind !== "menu" && <Link to={TO_MENU}>{text.menu}</Link>}
          </header>
        )}
        <main>
          <Screen target={target} />
        </main>
        {!isEmbed && <footer>{text.footer}</footer>}
      </div>
    </NavigationContext.Provider>
  );
}

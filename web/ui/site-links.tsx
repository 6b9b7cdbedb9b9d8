import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { SCREEN_NAMES } from "../../worker/core/address.ts";
import { NavigationContext } from "../browser/navigation.ts";
import { useText } from "../text/language.ts";
import { Link, TO_MENU } from "./link.tsx";

export function LanguageSwitch(): VNode {
  const lang = useText().lang === "fr" ? "en" : "fr";
  return (
    <Link to={{ lang }} lang={lang} class="language">
      {lang === "en" ? "English" : "Français"}
    </Link>
  );
}

export function SiteHeader(): VNode {
  const text = useText();
  const { target } = useContext(NavigationContext).address;
  return (
    <header>
      <Link to={TO_MENU} class="brand">
        <img src="/icon.svg" alt="" />
        Mystère
      </Link>
      {target.kind !== "menu" && <Link to={TO_MENU}>{text.menu}</Link>}
      <LanguageSwitch />
    </header>
  );
}

export function SiteFooter(): VNode {
  const text = useText();
  return (
    <footer>
      {SCREEN_NAMES.map((screen) => (
        <Link key={screen} to={{ target: { kind: "screen", screen } }}>
          {text.screens[screen]}
        </Link>
      ))}
    </footer>
  );
}

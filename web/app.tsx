import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatTarget, type Target } from "../worker/core/address.ts";
import { NavigationContext, useNavigation } from "./browser/navigation.ts";
import { isEmbed, isFramed } from "./browser/surroundings.ts";
import { Menu, Reverse, SCREENS } from "./features/on-demand.ts";
import { Play } from "./features/play/play.tsx";
import { TextContext } from "./text/language.ts";
import { useLanguage } from "./text/use-language.ts";
import { LoadFailure } from "./ui/on-demand.tsx";
import { LanguageSwitch, SiteFooter, SiteHeader } from "./ui/site-links.tsx";

function Screen({ target }: { target: Target }): VNode {
  if (target.kind === "menu") return <Menu cause={target.refusal} />;
  if (target.kind === "reverse") return <Reverse key={formatTarget(target)} setup={target.setup} />;
  if (target.kind !== "screen") return <Play key={formatTarget(target)} target={target} />;
  const Chosen = SCREENS[target.screen];
  return <Chosen />;
}

export function App(): VNode | null {
  const navigation = useNavigation();
  const { target, lang, theme } = navigation.address;
  const { text, hasFailed } = useLanguage(lang);

  useLayoutEffect(() => {
    if (text) document.documentElement.lang = text.lang;
    document.documentElement.dataset.theme = theme ?? "";
  }, [text, theme]);

  if (!text) return null;
  return (
    <NavigationContext.Provider value={navigation}>
      <TextContext.Provider value={text}>
        <div class={isEmbed || isFramed ? "page" : "page site"}>
          {!isEmbed && <SiteHeader />}
          <main aria-label={isEmbed ? "Mystère" : undefined}>
            {hasFailed && <LoadFailure />}
            <Screen target={target} />
            {isEmbed && <LanguageSwitch />}
          </main>
          {!isEmbed && <SiteFooter />}
        </div>
      </TextContext.Provider>
    </NavigationContext.Provider>
  );
}

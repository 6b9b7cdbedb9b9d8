import type { AnchorHTMLAttributes, VNode } from "preact";
import type { Target } from "../../worker/core/address.ts";
import { addressOf, currentVisit, go, hrefOf, switchLanguage } from "../browser/navigation.ts";
import { isEmbed } from "../browser/surroundings.ts";
import { language } from "../text/language.ts";
import { isSecondClick } from "./button.tsx";
import { words } from "./words.ts";

/** A real link can be copied or opened in a new tab. A plain click follows it with no reload. */
function following(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isSecondClick(event)) action();
  };
}

type LinkProps = Pick<
  AnchorHTMLAttributes<HTMLAnchorElement>,
  "class" | "aria-label" | "aria-current" | "children"
> & {
  to: Target;
};

export function Link({ to, ...attributes }: LinkProps): VNode {
  const href = hrefOf(addressOf(to));
  return <a href={href} onClick={following(() => go(to))} {...attributes} />;
}

export function LanguageLink(): VNode {
  const lang = language() === "fr" ? "en" : "fr";
  const href = hrefOf({ ...currentVisit().address, lang });
  return (
    <a
      href={href}
      lang={lang}
      translate={false}
      class="plain"
      onClick={following(() => switchLanguage(lang))}
    >
      {lang === "en" ? "English" : "Français"}
    </a>
  );
}

export function SiteLinks(): VNode {
  return (
    <>
      <Link class="plain" to={{ kind: "screen", screen: "statistics" }}>
        {words().statistics}
      </Link>
      {!isEmbed && (
        <Link class="plain" to={{ kind: "screen", screen: "teachers" }}>
          {words().teachers}
        </Link>
      )}
    </>
  );
}

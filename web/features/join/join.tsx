import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ScreenTarget } from "../../../worker/core/address.ts";
import { readClassCode } from "../../../worker/core/class-code.ts";
import { sentenceFor } from "../../../worker/core/messages/explain.ts";
import { go } from "../../browser/navigation.ts";
import { takeFocus } from "../../browser/surroundings.ts";
import { declareWords, language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import "./join.css";

const words = declareWords(
  {
    title: "Code de classe",
    label: "Tapez le code écrit au tableau",
    join: "Jouer",
    notFound: "Page introuvable",
    noSuchPage: "Cette adresse ne mène à aucune page. Un code de classe a six caractères.",
    home: "Aller à l’accueil",
  },
  {
    title: "Class code",
    label: "Type the code that is on the board",
    join: "Play",
    notFound: "Page not found",
    noSuchPage: "This address leads to no page. If you were copying a class code, it has six characters.",
    home: "Go to the home page",
  },
);

/** Where a pupil types a class code. */
export function Join({ typed: refused, isNotFound }: ScreenTarget): VNode {
  const [typed, setTyped] = useState(refused ?? "");
  const [isTried, setTried] = useState(refused !== undefined);
  const panel = useRef<HTMLDivElement>(null);
  const read = readClassCode(typed);
  useLayoutEffect(() => takeFocus(panel.current?.querySelector("input") ?? null), [isTried]);

  function type(text: string): void {
    setTyped(text);
    setTried(false);
  }

  const join = (): void => (read.ok ? go({ kind: "rounds", ...read.value }) : setTried(true));
  const error = isTried && !read.ok ? sentenceFor(read.error, language()) : undefined;
  return (
    <Screen title={isNotFound ? words().notFound : words().title} class="join">
      {isNotFound && <p>{words().noSuchPage}</p>}
      <div ref={panel} class="panel">
        <TextField label={words().label} value={typed} error={error} onType={type} onSubmit={join} />
        <Button class="button primary" onPress={join}>
          {words().join}
        </Button>
      </div>
      {isNotFound && (
        <Link class="button" to={{ kind: "menu" }}>
          {words().home}
        </Link>
      )}
    </Screen>
  );
}

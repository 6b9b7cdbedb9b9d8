import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatAddress } from "../../../worker/core/address.ts";
import { type ClassGame, readClassCode } from "../../../worker/core/class-code.ts";
import { GAME_NAMES, type GameName, gameNamed } from "../../../worker/core/games/registry.ts";
import { isOneOf, isRecord } from "../../../worker/core/json.ts";
import { presetNamesOf, presetSetup } from "../../../worker/core/setup.ts";
import { nameOf } from "../../../worker/core/titles.ts";
import { type ApiFailure, post } from "../../browser/api.ts";
import { currentVisit } from "../../browser/navigation.ts";
import { reveal, siteOrigin } from "../../browser/surroundings.ts";
import { gameOptions, presetOptions, summaryOf } from "../../games/rules-form.tsx";
import { useKeptForm } from "../../saves/forms.ts";
import { declareWords, language } from "../../text/language.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-box.tsx";
import { Select } from "../../ui/fields.tsx";
import { useFocus, useRequest } from "../../ui/hooks.ts";
import { Alert, sayFailure } from "../../ui/live.tsx";
import { OnlyHere, QrCode } from "../../ui/qr-code.tsx";
import { backToTeachers, Screen } from "../../ui/screen.tsx";
import "./class.css";

const words = declareWords(
  {
    title: "Code de classe",
    intro:
      "Tous les élèves qui tapent le code jouent les cinq mêmes secrets, dans l’ordre, sans indice. Chacun finit sur son total, celui du coach, et le compte de ses bons choix. Une manche perdue compte un essai de plus que la limite, qui est de 12 pour un niveau sans limite.",
    oneEach: "Créez un code par groupe : un même code donne toujours les mêmes secrets.",
    onTrust: "Le site ne conserve rien : les résultats reposent sur la confiance, ne les notez pas.",
    game: "Jeu",
    preset: "Règles",
    make: "Créer le code",
    another: "Créer un autre code",
    goTo: "Allez sur",
    orType: "ou, sur la page d’accueil, « Code de classe » :",
    link: "Lien",
    copyLink: "Copier le lien",
  },
  {
    title: "Class code",
    intro:
      "Every pupil who types the code plays the same five secrets, in order, with no hints. Each ends on their total, the coach’s, and their count of good choices. A lost round counts one try more than the limit, which is 12 for a level with no limit.",
    oneEach: "Make one code for each group: a code always gives the same secrets.",
    onTrust: "The site keeps nothing: results are on trust, so do not grade them.",
    game: "Game",
    preset: "Rules",
    make: "Create the code",
    another: "Create another code",
    goTo: "Go to",
    orType: "or, on the home page, “Class code”:",
    link: "Link",
    copyLink: "Copy the link",
  },
);

function classIn(code: unknown): ClassGame | undefined {
  const read = readClassCode(code);
  return read.ok ? read.value : undefined;
}

/** Large enough to be read from the back of the room. */
function Blackboard({ classCode, setup }: ClassGame): VNode {
  const board = useFocus<HTMLElement>();
  useLayoutEffect(() => {
    if (board.current) reveal(board.current);
  }, []);
  const target = { kind: "rounds", classCode, setup } as const;
  const link = siteOrigin + formatAddress("/play", { ...currentVisit().address, target, theme: undefined });
  const address = `${siteOrigin.replace("https://", "")}/${classCode}`;
  return (
    <>
      <section ref={board} class="panel blackboard" tabIndex={-1} aria-label={words().title}>
        <div>
          <p>{words().goTo}</p>
          <p class="site-address" style={{ "--characters": address.length }} translate={false}>
            {address}
          </p>
          <p>{words().orType}</p>
          <p class="class-code" translate={false}>
            {classCode}
          </p>
          <p>{`${nameOf(setup.game, language())}, ${summaryOf(setup)}`}</p>
        </div>
        <QrCode link={link} />
      </section>
      <OnlyHere />
      <Copyable label={words().link} action={words().copyLink} content={link} rows={1} />
    </>
  );
}

/** Where a teacher makes a class code, and projects it. */
export function Class(): VNode {
  const [fields, change] = useKeptForm("class");
  const [failure, setFailure] = useState<ApiFailure>();
  const send = useRequest();
  const game = isOneOf(GAME_NAMES, fields.game) ? fields.game : (GAME_NAMES[0] as GameName);
  // With a single try, a round is pure luck.
  const presets = presetNamesOf(game).filter((name) => presetSetup(game, name).rules.tries !== 1);
  const preset = isOneOf(presets, fields.preset) ? fields.preset : gameNamed(game).defaultPreset;
  const made = classIn(fields.code);

  async function make(): Promise<void> {
    const reply = await send(() =>
      post("classes", { game, preset }, (data) => (isRecord(data) ? classIn(data.code) : undefined)),
    );
    if (reply) setFailure(reply.ok ? undefined : reply.error);
    if (reply?.ok) change({ code: reply.value.classCode });
  }

  return (
    <Screen title={words().title} class={made ? "new-class projecting" : "new-class"} back={backToTeachers()}>
      {made && <Blackboard key={made.classCode} {...made} />}
      <section class="panel">
        <p>{words().intro}</p>
        <Select
          label={words().game}
          value={game}
          options={gameOptions()}
          onChange={(game) => change({ game })}
        />
        <Select
          label={words().preset}
          value={preset}
          options={presetOptions(game).filter(([name]) => isOneOf(presets, name))}
          onChange={(preset) => change({ preset })}
        />
        <p>
          <b>{words().oneEach}</b>
        </p>
        <Button key={!made} class={made ? "button" : "button primary"} onPress={make}>
          {made ? words().another : words().make}
        </Button>
        <Alert>{failure && sayFailure(failure)}</Alert>
        <p class="quiet">{words().onTrust}</p>
      </section>
    </Screen>
  );
}

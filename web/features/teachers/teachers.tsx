import type { VNode } from "preact";
import { declareWords } from "../../text/language.ts";
import { Icon } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Screen } from "../../ui/screen.tsx";
import { words as uiWords } from "../../ui/words.ts";
import "./teachers.css";

const TOOLS = ["share", "class", "referee", "robot"] as const;

const words = declareWords<Record<(typeof TOOLS)[number], [name: string, when: string]>>(
  {
    share: [
      "Intégrer / Partager",
      "Pour mettre un jeu dans une page de cours, ou donner un lien ou un QR code.",
    ],
    class: [
      "Code de classe",
      "En salle informatique\u00a0: un code à écrire au tableau, et cinq manches pour tous.",
    ],
    referee: ["Vérifier mon programme", "Quand vos élèves écrivent eux-mêmes le jeu, en Python ou en Java."],
    robot: ["Programmer un robot", "Quand ils écrivent un programme qui joue à leur place, par l’API."],
  },
  {
    share: ["Embed / Share", "To put a game in a course page, or to hand out a link or a QR code."],
    class: ["Class code", "In a computer room: a code to write on the board, and five rounds for everyone."],
    referee: ["Check my program", "When your pupils write the game themselves, in Python or Java."],
    robot: ["Write a bot", "When they write a program that plays for them, through the API."],
  },
);

export function Teachers(): VNode {
  return (
    <Screen title={uiWords().teachers}>
      {TOOLS.map((screen) => (
        <Link key={screen} class="panel teacher-tool" to={{ kind: "screen", screen }}>
          <b>{words()[screen][0]}</b> <span class="quiet">{words()[screen][1]}</span>
          <Icon name="forward" />
        </Link>
      ))}
    </Screen>
  );
}

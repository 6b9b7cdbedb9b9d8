import { declareWords } from "../../text/language.ts";

export const words = declareWords(
  {
    title: "Code de classe",
    intro:
      "Tous les élèves qui tapent le code jouent les cinq mêmes secrets, dans l’ordre, sans indice. Chacun finit sur ses cinq scores et leur total : le plus petit l’emporte. Une manche perdue compte un essai de plus que la limite, qui est de 12 pour un niveau sans limite.",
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
      "Every pupil who types the code plays the same five secrets, in order, with no hints. Each ends on five scores and their total: the lowest wins. A lost round counts one try more than the limit, which is 12 for a level with no limit.",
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

import * as english from "../../../../worker/core/messages/en.ts";
import { count } from "../../../../worker/core/messages/fr.ts";
import { declareWords } from "../../../text/language.ts";
import { spell } from "../spelling.ts";
import * as en from "./english.ts";
import * as fr from "./french.ts";
import type { CellState } from "./phrases.ts";

const frenchRows = (rows: number[]): string =>
  `${rows.length > 1 ? "les lignes" : "la ligne"} ${fr.list(rows)}`;
const englishRows = (rows: number[]): string => `${rows.length > 1 ? "rows" : "row"} ${en.list(rows)}`;

const MOST_LISTED = 6;
const fewOf = (codes: string[]): string =>
  codes.length <= MOST_LISTED ? ` (${codes.map(spell).join(", ")})` : "";

export const words = declareWords(
  {
    ...fr.french,
    firstLine:
      "Un seul code donne toutes ces réponses, et vous n’avez qu’un essai. Touchez un pion de la grille pour le barrer, deux fois pour le placer.",
    help: [
      "La grille est votre brouillon : chaque colonne montre les couleurs encore possibles pour une case du code.",
      "Touchez un pion de la grille pour le barrer, encore pour le placer dans votre ligne, et encore pour le libérer. Au clavier : Tab jusqu’à la grille, les flèches, puis Espace.",
      "« Vider » remet la grille à neuf. « Annuler » défait votre dernier changement, dans la grille ou dans votre ligne.",
    ],
    hintHelp: "« Indice » dit quelle ligne regarder, puis pourquoi, puis ce qu’on en déduit.",
    solutionHelp: [
      "Chaque colonne de la grille montre les couleurs encore possibles pour une case du code. Un pion cerclé est sûr.",
      "Les lignes entourées sont celles dont parle l’étape. Ce qu’elle vient d’apprendre est surligné.",
      "Pendant une supposition, la grille est en pointillé : elle montre ce qui arriverait, et sera effacée ensuite.",
    ],

    ownGrid: "Votre grille",
    undo: "Annuler",
    clear: "Vider",
    slots: "grille des cases",
    count: fr.amount,
    cell: (slot: number, colour: string, state: CellState) =>
      `Case ${slot}, ${fr.name(colour)} : ${{ possible: "possible", struck: "barré", settled: "placé" }[state]}`,
    slotHolds: (slot: number, colours: string[]) =>
      `Case ${slot} : ${fr.list(colours.map(fr.name), "disjunction")}`,

    so: (outcome: string) => `Donc ${outcome}`,
    wouldFollow: (outcome: string) => `Dans ce cas, ${outcome}`,
    suppose: (supposed: string, left: string) => `Supposons ${supposed}.${left} Est-ce possible ?`,
    supposing: (supposed: string) => `En supposant ${supposed}…`,
    impossible: "C’est impossible : la supposition est fausse.",
    refuted: (supposed: string, row: number) =>
      `En supposant ${supposed}, on a fini par contredire la ligne ${row}. On revient à la grille d’avant.`,
    noOtherPeg: "le code n’a aucun autre pion.",
    blunt: (codes: string[]) =>
      `Avant cette étape, la grille permettait encore ${count(codes.length, "code")}${fewOf(codes)}. Essayez-les sur chaque ligne : un seul donne partout les bons nombres de bien et de mal placés.`,
    lookAtRows: (rows: number[]) => `Regardez ${frenchRows(rows)}.`,
    lookAtColour: (colour: string) => `Regardez ${fr.the(colour)} dans votre grille.`,
    lookAtCounts: "Comptez les pions du code dont vous connaissez la couleur.",
    supposeAndLook: (supposed: string, rows: number[]) =>
      `Supposez ${supposed}, et regardez ${frenchRows(rows)}.`,
    lookAtAll: "Regardez toutes les lignes à la fois.",
    noted: "C’est noté dans votre grille.",
    mistake: "Votre grille contient une erreur : elle exclut le vrai code.",
    mistakeIn: (slot: number) =>
      `Votre grille exclut la bonne couleur de la case ${slot}. Un indice de plus remettra cette colonne à neuf.`,
    cleared: (slot: number) => `Toutes les couleurs sont de nouveau possibles pour la case ${slot}.`,
    rowDiffers: (slots: number[]) =>
      `Votre ligne est différente de votre grille, en ${fr.slots(slots)}. La grille a raison : corrigez votre ligne.`,
    complete: "Votre grille est juste, et elle donne tout le code.",
  },
  {
    ...en.english,
    firstLine:
      "Only one code gives all these clues, and you have a single try. Tap a peg of the grid to cross it out, twice to place it.",
    help: [
      "The grid is your scratch paper: each column shows the colours that one slot of the code may still hold.",
      "Tap a peg of the grid to cross it out, again to place it in your row, and again to free it. On a keyboard: Tab to the grid, the arrows, then Space.",
      "“Clear” wipes the grid. “Undo” takes back your last change, to the grid or to your row.",
    ],
    hintHelp: "“Hint” says which row to look at, then why, then what follows.",
    solutionHelp: [
      "Each column of the grid shows the colours that one slot of the code may still hold. A ringed peg is certain.",
      "The outlined rows are those that the step speaks of. What it has just learnt is highlighted.",
      "During a supposition the grid is dotted: it shows what would follow, and is then wiped.",
    ],

    ownGrid: "Your grid",
    undo: "Undo",
    clear: "Clear",
    slots: "grid of the slots",
    count: en.amount,
    cell: (slot, colour, state) =>
      `Slot ${slot}, ${en.name(colour)}: ${{ possible: "possible", struck: "crossed out", settled: "placed" }[state]}`,
    slotHolds: (slot, colours) => `Slot ${slot}: ${en.list(colours.map(en.name), "disjunction")}`,

    so: (outcome) => `So ${outcome}`,
    wouldFollow: (outcome) => `In that case, ${outcome}`,
    suppose: (supposed, left) => `Suppose ${supposed}.${left} Can that be?`,
    supposing: (supposed) => `Supposing ${supposed}…`,
    impossible: "That cannot be: the supposition is false.",
    refuted: (supposed, row) =>
      `Supposing ${supposed} ended up contradicting row ${row}. We go back to the earlier grid.`,
    noOtherPeg: "the code has no other peg.",
    blunt: (codes) =>
      `Before this step, the grid still allowed ${english.count(codes.length, "code")}${fewOf(codes)}. Try them on each row: only one gives the right counts everywhere.`,
    lookAtRows: (rows) => `Look at ${englishRows(rows)}.`,
    lookAtColour: (colour) => `Look at ${en.name(colour)} in your grid.`,
    lookAtCounts: "Count the pegs of the code whose colour you know.",
    supposeAndLook: (supposed, rows) => `Suppose ${supposed}, and look at ${englishRows(rows)}.`,
    lookAtAll: "Look at all the rows at once.",
    noted: "It is now in your grid.",
    mistake: "Your grid has a mistake: it rules out the true code.",
    mistakeIn: (slot) =>
      `Your grid rules out the right colour of slot ${slot}. One more hint will clear that column.`,
    cleared: (slot) => `Every colour is possible again in slot ${slot}.`,
    rowDiffers: (slots) =>
      `Your row differs from your grid, in ${en.slots(slots)}. The grid is right: correct your row.`,
    complete: "Your grid is right, and it gives the whole code.",
  },
);

import { number } from "../core/messages/fr.ts";
import type { Wording } from "../core/messages/wording.ts";
import type { Fault } from "./fault.ts";

const EXAMPLE = '{"game": "number"}';

export const faults: Wording<Fault> = {
  bodyTooLarge: ({ mostBytes }) => `Le corps de la requête dépasse ${number(mostBytes)} octets.`,
  bodyCutShort: () => "Le corps de la requête n’est pas arrivé en entier.",
  emptyBody: () => `Le corps de la requête est vide. Envoyez un objet JSON, comme ${EXAMPLE}.`,
  utf16Body: () => "Le corps de la requête est en UTF-16. Enregistrez-le ou envoyez-le en UTF-8.",
  notUtf8: () => "Le corps de la requête n’est pas en UTF-8.",
  singleQuotes: () => `JSON demande des guillemets doubles, pas des apostrophes : ${EXAMPLE}.`,
  notJson: ({ typed }) => `« ${typed} » n’est pas du JSON. Envoyez un objet comme ${EXAMPLE}.`,
  notObject: () => `Le corps de la requête doit être un objet JSON, comme ${EXAMPLE}.`,
  missingField: ({ field, allowed }) =>
    `Il manque le champ « ${field} ». Champs possibles : ${allowed.join(", ")}.`,
  unknownField: ({ field, allowed }) =>
    `Le champ « ${field} » n’est pas admis ici. Champs possibles : ${allowed.join(", ")}.`,
  notText: ({ field }) => `Le champ « ${field} » doit être un texte entre guillemets.`,
  notBoolean: ({ field }) => `Le champ « ${field} » doit valoir true ou false, sans guillemets.`,
  fieldNotObject: ({ field }) => `Le champ « ${field} » doit être un objet, comme {"tries": 5}.`,
  invalidToken: () =>
    "Ce jeton est modifié, incomplet ou créé avec une autre clé. Renvoyez tel quel le champ « token » de la dernière réponse.",
  invalidChallenge: () =>
    "Ce défi est modifié, incomplet, ou créé sur un autre site ou avec une clé retirée.",
  gameOver: () => "Cette partie est terminée. Commencez-en une autre avec POST /api/games.",
  notFound: ({ allowed }) => `Cette route n’existe pas. Routes possibles : ${allowed.join(", ")}.`,
  methodNotAllowed: ({ allowed }) => `Cette route s’appelle avec la méthode ${allowed.join(" ou ")}.`,
  noKey: () =>
    "Le site n’a pas de clé : son responsable doit lancer « npm run deploy », qui crée le secret GAME_KEYS.",
  shortKey: ({ rank, least }) => `La clé n° ${rank} du secret GAME_KEYS a moins de ${least} caractères.`,
  internalError: () => "Le serveur a rencontré une erreur imprévue. Réessayez.",
};

import { number } from "../core/messages/en.ts";
import type { Wording } from "../core/messages/wording.ts";
import type { Fault } from "./fault.ts";

const EXAMPLE = '{"game": "number"}';

export const faults: Wording<Fault> = {
  bodyTooLarge: ({ mostBytes }) => `The request body is over ${number(mostBytes)} bytes.`,
  bodyCutShort: () => "The request body did not arrive whole.",
  emptyBody: () => `The request body is empty. Send a JSON object, such as ${EXAMPLE}.`,
  utf16Body: () => "The request body is in UTF-16. Save or send it as UTF-8.",
  notUtf8: () => "The request body is not UTF-8.",
  singleQuotes: () => `JSON needs double quotes, not single ones: ${EXAMPLE}.`,
  notJson: ({ typed }) => `“${typed}” is not JSON. Send an object such as ${EXAMPLE}.`,
  notObject: () => `The request body must be a JSON object, such as ${EXAMPLE}.`,
  missingField: ({ field, allowed }) => `The field “${field}” is missing. Allowed: ${allowed.join(", ")}.`,
  unknownField: ({ field, allowed }) =>
    `The field “${field}” has no place here. Allowed: ${allowed.join(", ")}.`,
  notText: ({ field }) => `The field “${field}” must be text in quotes.`,
  notBoolean: ({ field }) => `The field “${field}” must be true or false, without quotes.`,
  fieldNotObject: ({ field }) => `The field “${field}” must be an object, such as {"tries": 5}.`,
  invalidToken: () =>
    "This token is altered, cut short or made with another key. Send back the “token” field of the last reply as it is.",
  invalidChallenge: () =>
    "This challenge is altered, cut short, or made on another site or with a retired key.",
  gameOver: () => "This game is over. Start another with POST /api/games.",
  notFound: ({ allowed }) => `There is no such route. The routes are ${allowed.join(", ")}.`,
  methodNotAllowed: ({ allowed }) => `This route takes the method ${allowed.join(" or ")}.`,
  noKey: () => "The site has no key: its owner must run “npm run deploy”, which makes the secret GAME_KEYS.",
  shortKey: ({ rank, least }) =>
    `Key number ${rank} of the secret GAME_KEYS has fewer than ${least} characters.`,
  internalError: () => "The server met an unexpected error. Try again.",
};

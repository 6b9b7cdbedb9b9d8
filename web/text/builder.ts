const fr = {
  choose: "1. Choisissez",
  game: "Jeu",
  preset: "Règles",
  language: "Langue",
  theme: "Thème",
  themes: { system: "Selon l’appareil", light: "Clair", dark: "Sombre" },
  secret: "Secret",
  secrets: {
    fresh: "Nouveau à chaque partie",
    daily: "Celui du jour, le même pour tous",
    challenge: "Un défi : le même pour toute la classe",
  },
  ownSecret: "Votre secret (vide : tiré au sort)",
  badSecret: "Ce secret ne convient pas aux règles rappelées ci-dessous.",
  made: (name: string) => `${name} créé : son lien est à l’étape 2.`,
  onlyHere:
    "Cette adresse ne s’ouvre que sur cet ordinateur. Pour vos élèves, utilisez celle du site publié.",
  coach: "Proposer des indices pendant la partie",
  showSecret: "Afficher le secret",
  makeChallenge: "Créer le défi",
  onTrust:
    "Le lien ne laisse pas lire le secret, mais un élève peut perdre exprès pour le voir, puis rejouer. Les résultats reposent sur la confiance : ne les notez pas.",
  preview: "Aperçu",
  hand: "2. Partagez",
  needsRules: "Corrigez les règles pour obtenir le lien.",
  needsChallenge: "Créez le défi pour obtenir le lien.",
  link: "Lien",
  copyLink: "Copier le lien",
  frameLine: "Code à intégrer",
  copyFrameLine: "Copier le code à intégrer",
  qrCode: "QR code du lien",
  enlarge: "Projeter le QR code",
  close: "Fermer",
  paste: "3. Collez dans votre cours",
  hosts: {
    Moodle: [
      "Ajoutez une ressource « Page » ou « Zone texte et média ».",
      "Dans l’éditeur, ouvrez « Code source », collez le code à intégrer, puis enregistrez.",
      "Si le jeu disparaît, votre Moodle retire les cadres : ajoutez une ressource « URL » avec le lien.",
    ],
    WordPress: [
      "Collez le lien seul sur une ligne vide : il devient le jeu.",
      "Sinon, ajoutez un bloc « HTML personnalisé » et collez-y le code à intégrer.",
    ],
    Canvas: [
      "Modifiez une page, puis choisissez « Insérer » et « Intégrer ».",
      "Collez le code à intégrer, validez, puis enregistrez la page.",
    ],
  },
};

const en: typeof fr = {
  choose: "1. Choose",
  game: "Game",
  preset: "Rules",
  language: "Language",
  theme: "Theme",
  themes: { system: "Match the device", light: "Light", dark: "Dark" },
  secret: "Secret",
  secrets: {
    fresh: "New for every game",
    daily: "Daily, the same for everyone",
    challenge: "A challenge: the same for the whole class",
  },
  ownSecret: "Your secret (empty: drawn at random)",
  badSecret: "This secret does not fit the rules shown below.",
  made: (name) => `${name} created: its link is in step 2.`,
  onlyHere: "This address opens only on this computer. For your pupils, use that of the published site.",
  coach: "Offer hints during the game",
  showSecret: "Show the secret",
  makeChallenge: "Create the challenge",
  onTrust:
    "The secret cannot be read from the link, but a pupil can lose on purpose to see it, then play again. Results are on trust: do not grade them.",
  preview: "Preview",
  hand: "2. Share",
  needsRules: "Correct the rules to get the link.",
  needsChallenge: "Create the challenge to get the link.",
  link: "Link",
  copyLink: "Copy the link",
  frameLine: "Embed code",
  copyFrameLine: "Copy the embed code",
  qrCode: "QR code of the link",
  enlarge: "Project the QR code",
  close: "Close",
  paste: "3. Paste it into your course",
  hosts: {
    Moodle: [
      "Add a “Page” or a “Text and media area”.",
      "In the editor, open “Source code”, paste the embed code, and save.",
      "If the game vanishes, your Moodle strips frames: add a “URL” resource with the link.",
    ],
    WordPress: [
      "Paste the link alone on an empty line: it turns into the game.",
      "Otherwise, add a “Custom HTML” block and paste the embed code into it.",
    ],
    Canvas: [
      "Edit a page, then choose “Insert” and “Embed”.",
      "Paste the embed code, submit, and save the page.",
    ],
  },
};

export const builderWords = { fr, en };

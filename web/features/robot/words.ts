/** In French only, like the programs that it shows. Backquotes mark code. */
export const robotWords = {
  title: "Programmer un robot",
  intro:
    "Le jeu a une API : votre programme peut jouer à votre place. Il envoie du JSON au serveur, qui répond par l’état de la partie.",
  stepsTitle: "Deux routes suffisent",
  start: "Commencez une partie. La réponse contient un jeton (`token`), qui représente la partie.",
  guess: "Envoyez ce jeton avec votre proposition, et recommencez tant que `status` vaut `playing`.",
  warningTitle: "Remplacez le jeton après chaque essai",
  warning:
    "Le serveur ne retient rien : chaque réponse contient un nouveau jeton. Si vous renvoyez toujours le premier, vous rejouez sans fin le premier essai (Ctrl-C arrête un programme qui tourne en rond).",
  refusals: "Quand une requête est refusée, le champ `detail` de la réponse dit pourquoi. Affichez-le !",
  reference: "Description complète de l’API (OpenAPI, en anglais)",
  titles: {
    "robot_nombre.py": "Nombre mystère en Python",
    "robot_code.py": "Code mystère en Python",
    "RobotNombre.java": "Nombre mystère en Java",
  },
  saveAs: (file: string, command: string) =>
    `Enregistrez-le sous le nom \`${file}\`, puis lancez \`${command} ${file}\`.`,
  needs: "Sous Windows, remplacez `python3` par `py`. En Java, il faut un JDK 11 ou plus récent.",
  reply:
    "Chaque réponse a cette forme. Au Code mystère, un essai de `history` contient `guess`, `black` et `white`.",
  presets: "Les niveaux (champ preset) et leurs règles",
  copy: (file: string) => `Copier ${file}`,
};

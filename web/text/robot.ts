/** In French only, like the programs that it shows. */
const fr = {
  title: "Programmer un robot",
  intro:
    "Le jeu a une API : votre programme peut jouer à votre place. Il envoie du JSON au serveur, qui répond par l’état de la partie.",
  stepsTitle: "Une partie en deux requêtes",
  start: "Commencez une partie. La réponse contient un jeton (token), qui représente la partie.",
  guess: "Envoyez ce jeton avec votre proposition, et recommencez tant que status vaut playing.",
  warningTitle: "Remplacez le jeton après chaque essai",
  warning:
    "Le serveur ne retient rien : chaque réponse contient un nouveau jeton. Si vous renvoyez toujours le premier, vous rejouez sans fin le premier essai.",
  refusals: "Quand une requête est refusée, le champ detail de la réponse dit pourquoi. Affichez-le !",
  reference: "Description complète de l’API (OpenAPI, en anglais)",
  titles: {
    "robot_nombre.py": "Nombre mystère en Python",
    "robot_code.py": "Code mystère en Python",
    "RobotNombre.java": "Nombre mystère en Java",
  },
  saveAs: (file: string, command: string) =>
    `Enregistrez-le sous le nom ${file}, puis lancez ${command} ${file}`,
  copy: (file: string) => `Copier ${file}`,
};

export const robotWords = fr;

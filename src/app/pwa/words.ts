import { translations } from "../../i18n/translations";

export const t = translations({
  offline: { en: "Offline", fr: "Hors ligne" },
  ready: { en: "Ready to work offline.", fr: "Prêt à fonctionner hors ligne." },
  preparing: { en: "Getting ready to work offline…", fr: "Préparation du mode hors ligne…" },
  unavailable: {
    en: "This browser has not stored the app, so it will not open offline. Open it again with a connection, outside a private window.",
    fr: "Ce navigateur n’a pas enregistré l’application : elle ne s’ouvrira pas hors ligne. Rouvrez-la avec une connexion, hors navigation privée.",
  },
  insecure: {
    en: "At this http:// address, the app cannot be installed and will not open offline. That takes an https:// address; export your characters to bring them there.",
    fr: "À cette adresse en http://, l’application ne peut ni s’installer ni s’ouvrir hors ligne. Il faut une adresse en https:// ; exportez vos personnages pour les y retrouver.",
  },
  understood: { en: "Got it", fr: "Compris" },
  newVersion: { en: "A new version is ready.", fr: "Une nouvelle version est prête." },
  update: { en: "Update", fr: "Mettre à jour" },
  installUpdate: { en: "Install the new version", fr: "Installer la nouvelle version" },
  later: { en: "Later", fr: "Plus tard" },
  updating: {
    en: "Updating as soon as your changes are saved…",
    fr: "Mise à jour dès que vos modifications sont enregistrées…",
  },
  installTitle: { en: "Keep the app at hand", fr: "Gardez l’application sous la main" },
  install: { en: "Install", fr: "Installer" },
  hideHint: { en: "Hide the install hint", fr: "Masquer le conseil d’installation" },
});

export const howToInstall = translations({
  offer: {
    en: "Installed, the app opens in one tap, in its own window.",
    fr: "Une fois installée, l’application s’ouvre d’un geste, dans sa propre fenêtre.",
  },
  ios: {
    en: "Tap Share, then “Add to Home Screen”. Open it there once with a connection, until it says that it is ready. It has its own storage: export any character made here first.",
    fr: "Touchez Partager, puis « Sur l’écran d’accueil ». Ouvrez-la alors une fois avec du réseau, jusqu’à ce qu’elle se dise prête. Elle a son propre stockage : exportez d’abord les personnages créés ici.",
  },
  safari: {
    en: "In Safari’s File menu, choose “Add to Dock”. Open it there once with a connection, until it says that it is ready. It has its own storage: export any character made here first.",
    fr: "Dans le menu Fichier de Safari, choisissez « Ajouter au Dock ». Ouvrez-la alors une fois avec du réseau, jusqu’à ce qu’elle se dise prête. Elle a son propre stockage : exportez d’abord les personnages créés ici.",
  },
  "firefox-android": {
    en: "In Firefox’s ⋮ menu, choose “Add app to Home screen”.",
    fr: "Dans le menu ⋮ de Firefox, choisissez « Ajouter l’application à l’écran d’accueil ».",
  },
  firefox: {
    en: "Bookmark this page: Firefox opens it even with no network.",
    fr: "Marquez cette page : Firefox l’ouvre même sans réseau.",
  },
  other: {
    en: "In the browser’s menu, choose “Install” or “Add to Home screen”.",
    fr: "Dans le menu du navigateur, choisissez « Installer » ou « Ajouter à l’écran d’accueil ».",
  },
});

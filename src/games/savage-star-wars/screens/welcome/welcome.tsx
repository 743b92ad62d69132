import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { Notice, Section } from "../../../../ui/layout";
import { activeRecord } from "../../state/active-character";
import { role } from "../../state/role";
import { ReadyMadeList } from "./ready-made-list";
import { Sky } from "./sky";
import { WayIn } from "./way-in";
import "./welcome.css";

const t = translations({
  title: { en: "Savage Star Wars, in one hand.", fr: "Savage Star Wars, d’une seule main." },
  pitch: { en: "No network, no account.", fr: "Sans réseau ni compte." },
  readyMade: { en: "Play right away", fr: "Jouer tout de suite" },
  howToPlay: { en: "How to play", fr: "Comment jouer" },
  create: { en: "Create", fr: "Créer" },
  import: { en: "Import", fr: "Importer" },
  join: { en: "Join", fr: "Rejoindre" },
  damaged: {
    en: "The character that was open cannot be read. It is kept untouched under Characters, where you can export it.",
    fr: "Le personnage ouvert est illisible. Il est conservé intact dans Personnages, d’où vous pouvez l’exporter.",
  },
  newer: {
    en: "This character was saved by a newer version. Update the app to open it; it has not been touched.",
    fr: "Ce personnage vient d’une version plus récente. Mettez l’application à jour pour l’ouvrir ; il est intact.",
  },
});

const play = (): void => void (role.value = "player");

export function WaysToPlay(): JSX.Element {
  return (
    <Section title={t.readyMade}>
      <ReadyMadeList onPicked={play} />
      <div class="cells thirds">
        <a class="button" href="#/builder?new" onClick={play}>
          {t.create}
        </a>
        <a class="button" href="#/characters" onClick={play}>
          {t.import}
        </a>
        <a class="button" href="#/join">
          {t.join}
        </a>
        <a class="button" href="#/how-to-play">
          {t.howToPlay}
        </a>
      </div>
    </Section>
  );
}

export function Welcome(): JSX.Element {
  const status = activeRecord.value?.status.value;
  return (
    <div class="welcome stack">
      {(status === "damaged" || status === "newer") && <Notice tone="error">{t[status]}</Notice>}
      <div class="welcome-pitch">
        <Sky />
        <p class="welcome-name" aria-hidden="true">
          Savage Datapad
        </p>
        <p>
          {t.title}
          <br />
          {t.pitch}
        </p>
      </div>
      <WaysToPlay />
      <WayIn as="trackers" />
      <WayIn as="master" />
    </div>
  );
}

import { Download, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { translations } from "../../../../i18n/translations";
import { Die } from "../../../../ui/die";
import { Notice, Section } from "../../../../ui/layout";
import { activeRecord } from "../../state/active-character";
import { ReadyMadeList } from "./ready-made-list";
import "./welcome.css";

const t = translations({
  title: { en: "Savage Star Wars, in one hand", fr: "Savage Star Wars, d’une seule main" },
  pitch: {
    en: "Your sheet, dice, tokens and every rule, with no network and no account.",
    fr: "Votre fiche, les dés, les jetons et toutes les règles, sans réseau ni compte.",
  },
  readyMade: { en: "Play right away", fr: "Jouer tout de suite" },
  own: { en: "Or bring your own", fr: "Ou venir avec le vôtre" },
  create: { en: "Create", fr: "Créer" },
  import: { en: "Import", fr: "Importer" },
  damaged: {
    en: "The character that was open cannot be read. It is kept untouched under Characters, where you can export it.",
    fr: "Le personnage ouvert est illisible. Il est conservé intact dans Personnages, d’où vous pouvez l’exporter.",
  },
  newer: {
    en: "This character was saved by a newer version. Update the app to open it; it has not been touched.",
    fr: "Ce personnage vient d’une version plus récente. Mettez l’application à jour pour l’ouvrir ; il est intact.",
  },
});

export function Welcome(): JSX.Element {
  const status = activeRecord.value?.status.value;
  return (
    <div class="welcome stack loose">
      {(status === "damaged" || status === "newer") && <Notice tone="error">{t[status]}</Notice>}
      <div class="welcome-pitch">
        <div aria-hidden="true">
          {[4, 6, 8, 10, 12].map((sides) => (
            <Die key={sides} sides={sides} look={sides === 8 ? "kept" : "outline"} />
          ))}
        </div>
        <h2>{t.title}</h2>
        <p class="muted">{t.pitch}</p>
      </div>
      <Section title={t.readyMade}>
        <ReadyMadeList />
      </Section>
      <Section title={t.own}>
        <div class="cells">
          <a class="button" href="#/builder?new">
            <Plus /> {t.create}
          </a>
          <a class="button" href="#/characters">
            <Download /> {t.import}
          </a>
        </div>
      </Section>
    </div>
  );
}

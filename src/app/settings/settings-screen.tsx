import type { JSX } from "preact";
import { HouseOptionsSection } from "../../games/savage-star-wars/parts/house-options-section";
import { showsOdds } from "../../games/savage-star-wars/parts/odds-figures";
import { chosenLanguage } from "../../i18n/language";
import { translations } from "../../i18n/translations";
import { OneOf, Switch } from "../../ui/choices";
import { Section } from "../../ui/layout";
import { vibration } from "../../ui/with-chance";
import { BackupSettings } from "../backup/backup-section";
import { keepAwake, theme } from "../preferences";
import { OfflineSection } from "../pwa/offline-section";
import { wakeLockSupport } from "./wake-lock-support";

const t = translations({
  language: { en: "Language", fr: "Langue" },
  theme: { en: "Theme", fr: "Thème" },
  auto: { en: "As the device", fr: "Comme l’appareil" },
  dark: { en: "Dark", fr: "Sombre" },
  light: { en: "Light", fr: "Clair" },
  atTheTable: { en: "At the table", fr: "À la table" },
  odds: { en: "Show the odds on each row", fr: "Afficher les chances sur chaque ligne" },
  vibration: { en: "Vibrate on a roll", fr: "Vibrer à chaque jet" },
  keepAwake: { en: "Keep the screen on", fr: "Garder l’écran allumé" },
  unsupported: { en: "This browser cannot do it.", fr: "Ce navigateur ne le permet pas." },
  oldIos: {
    en: "In the installed app, this needs iOS 18.4 or later. Until then, lengthen Auto-Lock in the device’s settings.",
    fr: "Dans l’application installée, il faut iOS 18.4 ou plus. D’ici là, allongez le verrouillage automatique dans les réglages de l’appareil.",
  },
  about: { en: "About", fr: "À propos" },
  unofficial: {
    en: "An unofficial, free fan tool. No account and no tracking: nothing leaves this device unless you send it or link a table.",
    fr: "Un outil de fans, gratuit et non officiel. Ni compte ni pistage : rien ne quitte cet appareil, sauf si vous l’envoyez ou reliez une table.",
  },
  credits: {
    en: "Savage Worlds belongs to Pinnacle Entertainment Group, Star Wars to Lucasfilm, Starfinder to Paizo, the d20 System to Wizards of the Coast and Nephilim to its publishers; none of them endorses this app. Thanks to the fans who wrote Savage Star Wars and the four short rule texts.",
    fr: "Savage Worlds appartient à Pinnacle Entertainment Group, Star Wars à Lucasfilm, Starfinder à Paizo, le d20 System à Wizards of the Coast et Nephilim à ses éditeurs ; aucun ne cautionne cette application. Merci aux fans qui ont écrit Savage Star Wars et les quatre courts textes de règles.",
  },
  artwork: {
    en: "Titles are set in Oxanium, by the Oxanium Project Authors (SIL Open Font License 1.1). The emblems are by the artists of game-icons.net (CC BY 3.0, creativecommons.org/licenses/by/3.0), recoloured.",
    fr: "Les titres sont composés en Oxanium, des auteurs du projet Oxanium (SIL Open Font License 1.1). Les emblèmes sont des artistes de game-icons.net (CC BY 3.0, creativecommons.org/licenses/by/3.0), recolorés.",
  },
});

export function SettingsScreen(): JSX.Element {
  const languages = [
    { value: "fr", label: "Français" },
    { value: "en", label: "English" },
    { value: "auto", label: t.auto },
  ] as const;
  const themes = (["dark", "light", "auto"] as const).map((value) => ({ value, label: t[value] }));
  return (
    <div class="columns">
      <div class="stack loose">
        <Section title={t.language}>
          <OneOf
            label={t.language}
            options={languages}
            value={chosenLanguage.value}
            onChange={(value) => (chosenLanguage.value = value)}
          />
        </Section>
        <Section title={t.theme}>
          <OneOf label={t.theme} options={themes} value={theme.value} onChange={(value) => (theme.value = value)} />
        </Section>
        <Section title={t.atTheTable}>
          <div class="list">
            <Switch label={t.odds} checked={showsOdds.value} onChange={(on) => (showsOdds.value = on)} />
            <Switch
              label={t.vibration}
              hint={"vibrate" in navigator ? undefined : t.unsupported}
              checked={vibration.value}
              onChange={(on) => (vibration.value = on)}
            />
            <Switch
              label={t.keepAwake}
              hint={{ works: undefined, missing: t.unsupported, "old-ios": t.oldIos }[wakeLockSupport(navigator)]}
              checked={keepAwake.value}
              onChange={(on) => (keepAwake.value = on)}
            />
          </div>
        </Section>
        <HouseOptionsSection />
      </div>
      <div class="stack loose">
        <BackupSettings />
        <OfflineSection />
        <Section title={t.about}>
          <div class="card stack">
            <strong>Savage Datapad {__APP_VERSION__}</strong>
            <p>{t.unofficial}</p>
            <small>{t.credits}</small>
            <small>{t.artwork}</small>
          </div>
        </Section>
      </div>
    </div>
  );
}

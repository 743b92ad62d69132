import acquisition from "virtual:savage-star-wars/acquisition";
import { translations } from "../../../../i18n/translations";

export const byTheApp = translations({
  short: { en: "App", fr: "Appli" },
  long: { en: "Added by the app", fr: "Ajout de l’application" },
});

/** Whether a species is the app's own, and not one of the conversion's. */
export const isAddedSpecies = (id: string): boolean => acquisition[id]?.origin === "app";

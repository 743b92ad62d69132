import { translations } from "../../../i18n/translations";

/** For the pickers and the journal, which load without the packs' own screen. */
export const t = translations({ houseRules: { en: "House rules", fr: "Règles maison" } });

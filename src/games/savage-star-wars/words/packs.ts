import { messages } from "../../../i18n/messages";

/** For the pickers, which load without the packs' own screen. */
export const t = messages({ houseRules: { en: "House rules", fr: "Règles maison" } });

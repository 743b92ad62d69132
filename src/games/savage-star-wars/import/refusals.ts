import type { Localized } from "../../../i18n/localized";
import { ImportError } from "../../../storage/transfer/import-error";

export const refusal = (en: string, fr: string): ImportError =>
  new ImportError({ cause: "explained", reason: { en, fr: fr.replace(/ (?=[:»])|(?<=«) /g, "\u202f") } });

export const noAttributes = (): ImportError =>
  refusal(
    "This is not a Savage Datapad character, nor a stat block: no attributes were found, as in “Attributes: Agility d6, Smarts d8…”.",
    "Ce n’est ni un personnage de Savage Datapad, ni un profil : aucun attribut n’a été trouvé, comme dans « Attributs : Agilité d6, Intellect d8… ».",
  );

export const otherData = (): ImportError =>
  refusal(
    "This is not a Savage Datapad character, a Foundry SWADE actor or a savaged.us export: this data has no attributes.",
    "Ce n’est ni un personnage de Savage Datapad, ni un acteur SWADE de Foundry, ni un export de savaged.us : ces données n’ont pas d’attributs.",
  );

export const ownExport = (): ImportError =>
  refusal(
    "This is a Savage Datapad export: import it under Characters.",
    "C’est un export de Savage Datapad : importez-le dans Personnages.",
  );

export const missingAttribute = (owner: string, { en, fr }: Localized): ImportError =>
  refusal(`“${owner}” has no die from d4 to d12 for ${en}.`, `« ${owner} » n’a pas de dé de d4 à d12 en ${fr}.`);

export const vehicle = (name: string): ImportError =>
  refusal(`“${name}” is a vehicle, not a creature.`, `« ${name} » est un véhicule, pas une créature.`);

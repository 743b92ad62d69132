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

const LONGEST_QUOTE = 80;

function called(name: string): Localized {
  const short = name.slice(0, LONGEST_QUOTE);
  return short ? { en: `“${short}”`, fr: `« ${short} »` } : { en: "This", fr: "Ceci" };
}

export const vehicle = (name: string): ImportError =>
  refusal(
    `${called(name).en} is a vehicle, not a creature. Import it with “Add a vehicle”, on the Vehicles screen or at the table.`,
    `${called(name).fr} est un véhicule, pas une créature. Importez-le par « Ajouter un véhicule », dans l’écran Véhicules ou à la table.`,
  );

export const creature = (name: string): ImportError =>
  refusal(
    `${called(name).en} is a creature, not a vehicle. Import it under Characters, or with “Import a stat block” on the table.`,
    `${called(name).fr} est une créature, pas un véhicule. Importez-la dans Personnages, ou par « Importer un profil » à la table.`,
  );

export const noFigures = (): ImportError =>
  refusal(
    "This is not a vehicle’s stat block: no figures were found, as in “Size 6, Handling +2, Top Speed 600 mph, Toughness 20 (5)”.",
    "Ce n’est pas le profil d’un véhicule : aucun chiffre n’a été trouvé, comme dans « Taille 6, Maniabilité +2, Vitesse 950 km/h, Résistance 20 (5) ».",
  );

export const otherThanVehicle = (): ImportError =>
  refusal(
    "This is not a Foundry SWADE vehicle: the type of this data is not “vehicle”.",
    "Ce n’est pas un véhicule SWADE de Foundry : ces données ne sont pas de type « vehicle ».",
  );

export const ownVehicleExport = (): ImportError =>
  refusal(
    "This is a Savage Datapad export: import it on the Vehicles screen if it is a vehicle, or else under Characters.",
    "C’est un export de Savage Datapad : importez-le dans l’écran Véhicules si c’est un véhicule, sinon dans Personnages.",
  );

export const noToughness = (name: string): ImportError =>
  refusal(
    `${called(name).en} has no Toughness that can be read, as in “Toughness 20 (5)”.`,
    `${called(name).fr} n’a pas de Résistance lisible, comme dans « Résistance 20 (5) ».`,
  );

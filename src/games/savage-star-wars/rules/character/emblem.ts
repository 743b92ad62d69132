import { EMBLEM_ICONS, type EmblemId } from "../../data/emblems";
import type { Character } from "../format/character";

export const knownEmblem = (id = ""): EmblemId => (Object.hasOwn(EMBLEM_ICONS, id) ? (id as EmblemId) : "traveller");

export const emblemOf = ({ emblem }: Character): EmblemId => knownEmblem(emblem);

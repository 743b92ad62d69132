import { inBothLanguages } from "../../../i18n/language";
import { newId, openRecord } from "../../../storage/record";
import { spotModifier } from "../rules/contest";
import { t } from "./messages";
import { hideKind, newHiding, newObserver, newProfile, type Hiding, type NamedObserver, type Profile } from "./record";

export const record = openRecord(hideKind, "table", newHiding);

export interface Shown {
  hiding: Hiding;
  profile: Profile;
  /** Of the Hide check. */
  modifier: number;
}

export const MODIFIER = { min: -99, max: 99 };
export const METRES = { min: 0, max: 999, decimals: true };

export const profileName = ({ profiles }: Hiding, profile: Profile): string =>
  profile.name.trim() || t.characterNumber(profiles.indexOf(profile) + 1);

export const observerName = (name: string, index: number): string => name.trim() || t.observerNumber(index + 1);

export const spotsOf = ({ observers, spotPenalties }: Hiding): number[] =>
  observers.map((observer) => spotModifier(observer, spotPenalties));

export function change(label: () => string, patch: (hiding: Hiding) => Partial<Hiding>, merge?: string): void {
  record.change(inBothLanguages(label), (hiding) => ({ ...hiding, ...patch(hiding) }), { merge });
}

const patched = <Item extends { id: string }>(items: Item[], id: string, patch: Partial<NoInfer<Item>>): Item[] =>
  items.map((item) => (item.id === id ? { ...item, ...patch } : item));

/** Typing in one field makes one undo. */
const mergeKey = (owner: string, patch: object, typed: boolean): string | undefined =>
  typed ? `${owner} ${Object.keys(patch).join()}` : undefined;

export function changeSituation(label: () => string, patch: Partial<Hiding["situation"]>, typed = false): void {
  change(label, ({ situation }) => ({ situation: { ...situation, ...patch } }), mergeKey("situation", patch, typed));
}

export function changeProfile({ id }: Profile, label: () => string, patch: Partial<Profile>, typed = true): void {
  change(label, ({ profiles }) => ({ profiles: patched(profiles, id, patch) }), mergeKey(id, patch, typed));
}

export function changeObserver(id: string, label: () => string, patch: Partial<NamedObserver>, typed = true): void {
  const merge = mergeKey(`observer ${id}`, patch, typed);
  change(label, ({ observers }) => ({ observers: patched(observers, id, patch) }), merge);
}

export function showProfile(id: string): void {
  change(
    () => t.otherProfile,
    () => ({ shown: id }),
    "shown",
  );
}

export function addProfile(): void {
  const profile = newProfile(newId());
  change(
    () => t.newProfile,
    ({ profiles }) => ({ profiles: [...profiles, profile], shown: profile.id }),
  );
}

export function removeProfile(profile: Profile): void {
  change(
    () => t.removeProfile,
    ({ profiles }) => ({ profiles: profiles.filter(({ id }) => id !== profile.id) }),
  );
}

export function addObserver(): string {
  const observer = newObserver(newId());
  change(
    () => t.addObserver,
    ({ observers }) => ({ observers: [...observers, observer] }),
  );
  return observer.id;
}

export function removeObserver(id: string): void {
  change(
    () => t.removeObserver,
    ({ observers }) => ({ observers: observers.filter((observer) => observer.id !== id) }),
  );
}

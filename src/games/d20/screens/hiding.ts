import { without, withSaved } from "../../../ui/by-id";
import { toolRecord } from "../../../ui/tool-record";
import { spotModifier } from "../rules/contest";
import { hideKind, newHiding, type Hiding, type NamedObserver, type Profile } from "./record";
import { t } from "./words";

export const { edit, screenOf } = toolRecord(hideKind, newHiding);

export interface Shown {
  hiding: Hiding;
  profile: Profile;
  /** Of the Hide check. */
  modifier: number;
}

export const MODIFIER = { min: -99, max: 99 };
export const METRES = { min: 0, max: 999, decimals: true, unit: "m" } as const;

export const profileName = ({ profiles }: Hiding, profile: Profile): string =>
  profile.name.trim() ||
  t.characterNumber(profiles.findIndex(({ id }) => id === profile.id) + 1 || profiles.length + 1);

export const observerName = (name: string, index: number): string => name.trim() || t.observerNumber(index + 1);

export const spotsOf = ({ observers, spotPenalties }: Hiding): number[] =>
  observers.map((observer) => spotModifier(observer, spotPenalties));

/** Typing in one field makes one undo. */
export function changeSituation(label: () => string, patch: Partial<Hiding["situation"]>, typed = false): void {
  const merge = typed ? `situation ${Object.keys(patch).join()}` : undefined;
  edit(label, ({ situation }) => ({ situation: { ...situation, ...patch } }), merge);
}

/** The last roll was that of the profile on screen, and goes with it, as does having been spotted. */
const withoutLastRoll = ({ situation }: Hiding): Partial<Hiding> => ({
  last: undefined,
  situation: { ...situation, alreadyHidden: true },
});

export const showProfile = (id: string): void =>
  edit(
    () => t.otherProfile,
    (hiding) => ({ ...withoutLastRoll(hiding), shown: id }),
    "shown",
  );

export const addProfile = (profile: Profile): void =>
  edit(
    () => t.newProfile,
    (hiding) => ({ ...withoutLastRoll(hiding), profiles: [...hiding.profiles, profile], shown: profile.id }),
  );

export const changeProfile = (profile: Profile, changes: Partial<Profile>): void =>
  edit(
    () => t.editProfile,
    ({ profiles }) => ({ profiles: withSaved(profiles, profile, changes) }),
  );

export const removeProfile = ({ id }: Profile): void =>
  edit(
    () => t.removeProfile,
    (hiding) => ({ ...withoutLastRoll(hiding), profiles: without(hiding.profiles, id) }),
  );

export const removeObserver = ({ id }: NamedObserver): void =>
  edit(
    () => t.removeObserver,
    ({ observers }) => ({ observers: without(observers, id) }),
  );

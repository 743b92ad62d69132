import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Problem } from "../../../../storage/ui/attempt";
import { OneOf } from "../../../../ui/choices";
import { Select, TextField } from "../../../../ui/fields";
import { ConfirmButton, Required } from "../../../../ui/form";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { actorOf, type Imported, type Role } from "../../import/actor";
import type { Outline } from "../../import/outline";
import { readInSteps } from "../../import/read";
import { setSpecialisation } from "../../rules/build/edits";
import { traitIssues } from "../../rules/build/issues";
import { SKILLS, specialisationsOf } from "../../rules/character/catalog";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { LONGEST_NAME } from "../../rules/format/fields";
import { nameOf } from "../../words/names";
import { ActorPreview } from "./actor-preview";
import { ImportFrame, useImport } from "./import-panel";
import { t } from "./words";

/** What the reader of the preview has said about one actor. */
interface Answers {
  name?: string;
  role?: Role;
  /** By skill. */
  specialisations?: Record<string, string>;
}

const NPC_ROLES = ["extra", "wild-card"] as const;

type Made = { value?: Imported; error?: unknown };

const made = new WeakMap<Outline, Partial<Record<Role, Made>>>();

function attempt(outline: Outline, role: Role): Made {
  try {
    return { value: actorOf(outline, role) };
  } catch (error) {
    return { error };
  }
}

/** Once for each, however many are chosen and however often the panel is drawn. */
function madeOf(outline: Outline, role: Role): Made {
  const byRole = made.get(outline) ?? {};
  made.set(outline, byRole);
  return (byRole[role] ??= attempt(outline, role));
}

const statedRole = ({ wildCard }: Outline): Role | undefined =>
  wildCard === undefined ? undefined : wildCard ? "wild-card" : "extra";

function answered(actor: Character, { name = actor.name, specialisations = {} }: Answers): Character {
  return Object.entries(specialisations).reduce(
    (one, [skill, id]) => (id ? setSpecialisation(one, skill, id, true) : one),
    { ...actor, name },
  );
}

const lackingSpecialisation = (actor: Character): string[] =>
  SKILLS.map(({ id }) => id).filter(
    (id) => actor.skills[id] && traitIssues(profileOf(actor), id).some(({ kind }) => kind === "no-specialisation"),
  );

interface ActorsPanelProps {
  id: string;
  /** Makes player characters, of the `text` that the draft was given. */
  playable?: boolean;
  onPick: (actors: Character[]) => void;
}

export function ActorsPanel({ id, playable, onPick }: ActorsPanelProps): JSX.Element {
  const importing = useImport<Outline, Answers>(id, readInSteps);
  const { isAlone, answers } = importing;
  const picked = importing.picked.map(({ place, outline }) => {
    const role = playable ? "player" : (answers[place]?.role ?? statedRole(outline));
    return { place, outline, role, ...madeOf(outline, role ?? "extra") };
  });
  const confirm = (lastRole: Role = "extra"): void => {
    closePanel(id);
    onPick(
      picked.flatMap(({ place, outline, role = lastRole }) => {
        const { value: imported } = madeOf(outline, role);
        return imported ? answered(imported.actor, answers[place] ?? {}) : [];
      }),
    );
  };
  // Alone, an actor's status is asked by the buttons that add it.
  const footer =
    isAlone && !picked[0]?.role ? (
      <div class="cells">
        {NPC_ROLES.map((role) => (
          <ConfirmButton key={role} onConfirm={() => confirm(role)}>
            {t.addAs(t[role])}
          </ConfirmButton>
        ))}
      </div>
    ) : (
      <ConfirmButton onConfirm={() => confirm()}>{playable ? t.save : common.add}</ConfirmButton>
    );

  return (
    <ImportFrame importing={importing} title={t.title} paste={playable ? undefined : t.paste} footer={footer}>
      {picked.map(({ place, outline, role, value: imported, error: refusal }) => {
        const own = answers[place] ?? {};
        const answer = (given: Answers): void => importing.answer(place, given);
        if (!imported) {
          return (
            <div key={place} data-unready="">
              <Problem error={refusal} />
            </div>
          );
        }
        return (
          <div key={place} class="stack">
            <TextField
              label={common.name}
              maxLength={LONGEST_NAME}
              value={own.name ?? imported.actor.name}
              onChange={(name) => answer({ name })}
            />
            {!playable && (role || !isAlone) && (
              <Required missing={!role && t.status}>
                <OneOf<Role>
                  label={t.status}
                  options={NPC_ROLES.map((one) => ({ value: one, label: t[one] }))}
                  value={role}
                  onChange={(one) => answer({ role: one })}
                />
              </Required>
            )}
            <ActorPreview outline={outline} {...imported} actor={answered(imported.actor, own)} />
            {playable &&
              lackingSpecialisation(imported.actor).map((skill) => (
                <Select
                  key={skill}
                  label={t.specialisation(nameOf(skill))}
                  value={own.specialisations?.[skill] ?? ""}
                  options={[
                    { value: "", label: t.later },
                    ...specialisationsOf(skill).map((one) => ({ value: one.id, label: local(one.name) })),
                  ]}
                  onChange={(one) => answer({ specialisations: { ...own.specialisations, [skill]: one } })}
                />
              ))}
          </div>
        );
      })}
    </ImportFrame>
  );
}

import type { JSX } from "preact";
import { Select } from "../../../../ui/fields";
import { UNSKILLED } from "../../rules/character/die-steps";
import type { Profile } from "../../rules/character/profile";
import { limitsOf, type OfferedLimit } from "../../rules/rolls/limits";
import type { Limit, TraitRequest } from "../../rules/rolls/request";
import { OTHER_SPECIALISATION, subjectName } from "../../words/names";
import { t } from "./words";

interface LimitSelectProps {
  profile: Profile;
  request: TraitRequest;
  onChange: (limit: Limit | undefined) => void;
}

function labelOf({ id, subject, step, lacking }: OfferedLimit): string {
  if (!subject) return t.expertDie(id);
  const specialisation = subject.specialisation ?? (step === UNSKILLED ? undefined : OTHER_SPECIALISATION);
  const name = subjectName({ ...subject, specialisation });
  return lacking ? t.notOwned(name) : name;
}

export function LimitSelect({ profile, request, onChange }: LimitSelectProps): JSX.Element | null {
  const limits = limitsOf(profile, request.trait ?? "");
  if (limits.length === 0) return null;
  return (
    <Select<string | undefined>
      label={t.limitedBy}
      options={[
        { value: undefined, label: t.noLimit },
        ...limits.map((limit) => ({ value: limit.id, label: labelOf(limit) })),
      ]}
      value={request.limit?.id}
      onChange={(chosen) => onChange(limits.find(({ id }) => id === chosen))}
    />
  );
}

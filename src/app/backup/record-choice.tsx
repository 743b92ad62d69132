import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Vehicle } from "../../games/savage-star-wars/rules/format/vehicle";
import { vehicleName } from "../../games/savage-star-wars/words/vehicles/design";
import type { PlannedRecord, VersionSummary } from "../../storage/transfer/restore-plan";
import { Differences } from "../../storage/ui/differences";
import { versionDate, versions } from "../../storage/ui/version-dates";
import { Switch } from "../../ui/choices";
import { CHARACTER, VEHICLE } from "./kinds";
import { recordDifferences } from "./record-differences";
import { t, toolName } from "./restore-words";

interface ChoiceProps {
  record: PlannedRecord;
  isTaken: boolean;
  onChange: (isTaken: boolean) => void;
}

function recordName({ saved: { kind }, backup }: PlannedRecord): string {
  if (kind === VEHICLE) return vehicleName(backup.state as Vehicle);
  return toolName(kind, backup.name) ?? backup.name ?? (kind === CHARACTER ? t.unnamed : kind);
}

/** A row of a restore's preview: what would become of one record, and the player's say in it. */
export function RecordChoice({ record, isTaken, onChange }: ChoiceProps): JSX.Element {
  const group = useId();
  const { saved, status, backup, device } = record;
  const differences = useMemo(
    () => (status === "different" ? recordDifferences(saved.kind, device?.state, backup.state) : []),
    [record],
  );
  const name = recordName(record);
  const describe = (version: VersionSummary, other?: VersionSummary): string =>
    [
      version.name !== backup.name && version.name,
      versionDate(version.changedAt, other?.changedAt),
      version.isBinned && t.binned,
    ]
      .filter(Boolean)
      .join(" · ");

  if (status === "absent") {
    const hint = `${isTaken ? t.added : t.skipped} · ${describe(backup)}`;
    return <Switch label={name} hint={hint} checked={isTaken} onChange={onChange} />;
  }
  if (status !== "different") {
    return (
      <p class="row">
        <span class="grow">
          {name}
          <small>{t[status]}</small>
        </span>
      </p>
    );
  }
  const option = (takes: boolean, label: string, hint: string): JSX.Element => (
    <label class="row">
      <input type="radio" name={group} checked={isTaken === takes} onChange={() => onChange(takes)} />
      <span class="grow">
        {label}
        <small>{hint}</small>
      </span>
    </label>
  );
  return (
    <div class="version-choice" role="radiogroup" aria-label={name}>
      <strong dir="auto">{name}</strong>
      <Differences rows={differences} otherName={t.inBackup} />
      {option(false, versions.device, describe(device ?? backup, backup))}
      {option(true, t.inBackup, describe(backup, device))}
    </div>
  );
}

import { CircleHelp, Check as Tick, X } from "lucide-preact";
import type { JSX } from "preact";
import acquisition from "virtual:savage-star-wars/acquisition";
import { Section } from "../../../../ui/layout";
import { ruleHref } from "../../../../ui/navigation";
import type { Requirement } from "../../data/schema/requirement";
import { checkRequirements, type Status } from "../../rules/build/requirements";
import { describeCheck, describeRequirement } from "../../words/entries/describe-requirement";
import { excludedWith } from "./relations";
import { judgedProfile, standingNote } from "./standing";
import { t } from "./words";

const MARKS = { met: [Tick, "good"], unmet: [X, "bad"], table: [CircleHelp, "warning"] } as const;

function Line({ text, to, status }: { text: string; to?: string; status?: Status }): JSX.Element {
  const [Icon, tone] = status ? MARKS[status] : [];
  const content = (
    <>
      {Icon && status && <Icon class={tone} role="img" aria-label={t[status]} />}
      <span class={to ? "grow rule-link" : "grow"}>{text}</span>
    </>
  );
  return (
    <li>
      {to ? (
        <a class="row" href={ruleHref(to)}>
          {content}
        </a>
      ) : (
        <div class="row">{content}</div>
      )}
    </li>
  );
}

function ruleBehind(requirement: Requirement): string | undefined {
  if ("has" in requirement) return requirement.has;
  if ("trait" in requirement) return requirement.trait;
  return "rank" in requirement ? "rule/ranks" : undefined;
}

export function Prerequisites({ id }: { id: string }): JSX.Element | null {
  const requirements = acquisition[id]?.requires ?? [];
  const excluded = excludedWith(id);
  if (requirements.length + excluded.length === 0) return null;

  const profile = judgedProfile.value;
  const checks = profile ? checkRequirements(profile, { id }) : [];
  const clashes = (other: string): boolean => checks.some((check) => check.kind === "exclusion" && check.id === other);
  const repeat = checks.find((check) => check.kind === "repeat" && check.rule !== "once");
  return (
    <Section title={t.prerequisites} aside={<small class="good">{standingNote(id)}</small>}>
      <ul class="list lines">
        {requirements.map((requirement, index) => (
          <Line text={describeRequirement(requirement)} to={ruleBehind(requirement)} status={checks[index]?.status} />
        ))}
        {excluded.map((other) => (
          <Line
            text={describeCheck({ kind: "exclusion", id: other, status: "unmet" })}
            to={other}
            status={profile && (clashes(other) ? "unmet" : "met")}
          />
        ))}
        {repeat && <Line text={describeCheck(repeat)} status="unmet" />}
      </ul>
    </Section>
  );
}

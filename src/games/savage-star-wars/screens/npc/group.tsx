import { Zap } from "lucide-preact";
import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { memberSeat } from "../../dispatch/seat-keys";
import { isSettled } from "../../play/open-rolls";
import { latestShots, type Shot } from "../../play/volley";
import { memberOf } from "../../rules/character/members";
import { profileOf, type Profile } from "../../rules/character/profile";
import { attackRequest, hitsOf } from "../../rules/combat/attack";
import type { Character } from "../../rules/format/character";
import { UNARMED, weaponsOf } from "../../rules/gear/weapons";
import { ableMembers, statesOf } from "../../rules/npc/state";
import { verdictOf } from "../../rules/rolls/verdict";
import { itemFigures, itemName } from "../../words/gear/describe-item";
import { about } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { outcomeText, words } from "../../words/terms";
import { RollRow } from "../combat/roll-row";

interface MembersProps {
  group: Character;
  chosen?: number;
  onChoose: (member?: number) => void;
}

export function Members({ group, chosen, onChoose }: MembersProps): JSX.Element {
  return (
    <div class="npc-members" role="group" aria-label={t.members}>
      {statesOf(group).map((state, member) => (
        <button
          key={member}
          class={state}
          aria-label={about(t.member(member + 1), t[state])}
          aria-pressed={member === chosen}
          onClick={() => onChoose(member === chosen ? undefined : member)}
        >
          {member + 1}
          {state === "shaken" && <Zap />}
        </button>
      ))}
      {chosen !== undefined && (
        <button class="whole" onClick={() => onChoose()}>
          {t.wholeGroup}
        </button>
      )}
    </div>
  );
}

const isHit = ({ attack: { thrown } }: Shot): boolean => !!thrown && hitsOf(thrown, verdictOf(thrown)).length > 0;

/** A row for each weapon, which everyone able fires at once, then what came of it, hits first. */
export function Volleys({ seat, profile }: { seat: string; profile: Profile }): JSX.Element {
  const group = profile.character;
  const able = ableMembers(group);
  const first = profileOf(memberOf(group, able[0] ?? 0) ?? group);
  const weapons = weaponsOf(profile).filter(({ id }, place) => id !== UNARMED || place === 0);
  const shots = latestShots(group).filter(({ attack, member }) => !isSettled(memberOf(group, member) ?? group, attack));
  return (
    <>
      {able.length > 0 && (
        <div class="list arsenal">
          {weapons.map((item) => (
            <RollRow
              key={item.id}
              profile={first}
              request={attackRequest(first, item, group.situation ?? {})}
              name={`${itemName(item)} ×\u00a0${able.length}`}
              details={itemFigures(first, item).join(" · ")}
              onRoll={() => dispatch(seat, "volley", { item: item.id })}
            />
          ))}
        </div>
      )}
      <div aria-live="polite">
        {shots.length > 0 && (
          <ul class="list npc-shots" aria-label={t.shots}>
            {shots
              .toSorted((a, b) => Number(isHit(b)) - Number(isHit(a)))
              .map((shot) => (
                <ShotRow key={shot.attack.id} seat={memberSeat(seat, shot.member)} {...shot} />
              ))}
          </ul>
        )}
      </div>
    </>
  );
}

function ShotRow({ seat, member, attack, damage }: Shot & { seat: string }): JSX.Element | null {
  if (!attack.thrown) return null;
  const verdict = verdictOf(attack.thrown);
  const [hit, ...more] = hitsOf(attack.thrown, verdict);
  const dealt = hit && attack.intent.dealt.includes(hit.key) && damage?.thrown && verdictOf(damage.thrown).best.total;
  const label = typeof dealt === "number" ? `${words.damage} ${number(dealt)}` : words.damage;
  const who = t.member(member + 1);
  const deal = (): void =>
    typeof dealt === "number" && damage
      ? openPanel(rollPanel(damage.id), seat)
      : hit && dispatch(seat, "damage", { attack: attack.id, hit: hit.key });
  return (
    <li>
      <button class="row" onClick={() => openPanel(rollPanel(attack.id), seat)}>
        <span>{who}</span>
        <b class={hit ? "good" : "muted"}>{`${number(verdict.best.total)} · ${outcomeText(verdict.best)}`}</b>
      </button>
      {hit && more.length === 0 && (
        <button
          class={`button small${typeof dealt === "number" ? "" : " primary"}`}
          aria-label={about(who, label)}
          onClick={deal}
        >
          {label}
        </button>
      )}
    </li>
  );
}

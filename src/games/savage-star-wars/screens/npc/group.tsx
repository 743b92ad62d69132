import { Check, Droplet, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { number } from "../../../../i18n/format";
import { openPanel } from "../../../../ui/panels";
import { dispatch } from "../../dispatch/dispatch";
import { rollPanel } from "../../dispatch/panel-ids";
import { memberSeat } from "../../dispatch/seat-keys";
import { standIn, targetsInTurn } from "../../dispatch/targets";
import "../../parts/targets/targets.css";
import { shotsOf, type Shot } from "../../play/volley";
import { type Profile } from "../../rules/character/profile";
import { attackOn, attackRequest, hitsOf } from "../../rules/combat/attack";
import type { Character } from "../../rules/format/character";
import { UNARMED, weaponsOf, type WeaponItem } from "../../rules/gear/weapons";
import { bestPlaced } from "../../rules/npc/best-placed";
import { ableMembers, statesOf } from "../../rules/npc/state";
import { soleTarget } from "../../rules/rolls/against";
import type { TraitRequest } from "../../rules/rolls/request";
import { verdictOf } from "../../rules/rolls/verdict";
import { scoreText } from "../../words/describe-roll";
import { itemFigures, itemName } from "../../words/gear/describe-item";
import { t as gearText } from "../../words/gear/gear";
import { about } from "../../words/npc/names";
import { t } from "../../words/npc/npc";
import { othersText, targetName } from "../../words/others";
import { words } from "../../words/terms";
import { RollRow } from "../combat/roll-row";

interface MembersProps {
  group: Character;
  chosen?: number;
  onChoose: (member?: number) => void;
}

export function Members({ group, chosen, onChoose }: MembersProps): JSX.Element {
  const woundsOf = (member: number): number =>
    statesOf(group)[member] === "down" ? 0 : (group.npc?.members?.[member]?.wounds ?? 0);
  return (
    <div class="npc-members" role="group" aria-label={t.members}>
      {statesOf(group).map((state, member) => (
        <button
          key={member}
          class={state}
          aria-label={about(
            t.member(member + 1),
            [t[state], woundsOf(member) > 0 && t.woundCount(woundsOf(member))].filter(Boolean).join(", "),
          )}
          aria-pressed={member === chosen}
          onClick={() => onChoose(member === chosen ? undefined : member)}
        >
          {member + 1}
          {state === "shaken" && <Zap />}
          {woundsOf(member) > 0 && <Droplet />}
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
export function Volleys({
  seat,
  profile,
  isAboard,
}: {
  seat: string;
  profile: Profile;
  isAboard: boolean;
}): JSX.Element {
  const group = profile.character;
  const able = ableMembers(group);
  const against = targetsInTurn(seat, able).flatMap((one) => one ?? []);
  const [target] = against;
  const weapons = weaponsOf(profile).filter(({ id }, place) => id !== UNARMED || (place === 0 && !isAboard));
  const requestFor = (item: WeaponItem): TraitRequest =>
    attackOn(attackRequest(profile, item, group.situation ?? {}), target && [target]);
  const shots = shotsOf(group);
  return (
    <>
      {able.length > 0 && weapons.length > 0 && (
        <div class="list arsenal">
          {weapons.map((item) => (
            <RollRow
              key={item.id}
              profile={bestPlaced(group, able, requestFor(item))}
              request={requestFor(item)}
              name={`${itemName(item)} ×\u00a0${able.length}`}
              details={itemFigures(profile, item).join(" · ")}
              onRoll={() => dispatch(seat, "volley", { item: item.id, against })}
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
  const target = soleTarget(attack.thrown.request);
  const { stun } = attack.intent.weapon.weapon;
  const who = t.member(member + 1);
  const deal = (): void =>
    typeof dealt === "number" && damage
      ? openPanel(rollPanel(damage.id), seat)
      : hit && dispatch(seat, "damage", { attack: attack.id, hit: hit.key, instead: standIn(seat, target) });
  return (
    <li>
      <button class="row" onClick={() => openPanel(rollPanel(attack.id), seat)}>
        <span dir="auto">{target ? othersText.applied(who, targetName(target)) : who}</span>
        <b class={hit ? "good" : "muted"}>{`${number(verdict.best.total)} · ${scoreText(verdict)}`}</b>
      </button>
      {hit && stun && target && (
        <button
          class="button small primary"
          aria-label={about(who, `${gearText.stun} · ${othersText.askOf(targetName(target))}`)}
          onClick={() => dispatch(seat, "apply-roll", { roll: attack.id }, { tells: true })}
        >
          {gearText.stun}
        </button>
      )}
      {hit && !stun && more.length === 0 && (
        <button
          class={`button small${typeof dealt === "number" && (!target || damage?.sent) ? "" : " primary"}`}
          aria-label={about(who, label)}
          onClick={deal}
        >
          {damage?.sent && <Check />}
          {label}
        </button>
      )}
    </li>
  );
}

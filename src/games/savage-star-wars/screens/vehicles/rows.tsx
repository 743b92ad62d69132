import type { JSX } from "preact";
import { RowText } from "../../../../ui/layout";
import type { How } from "../../dispatch/command";
import { command, stationSeat, type KnownCraft } from "../../dispatch/crafts";
import { dispatch } from "../../dispatch/dispatch";
import { playDuty, profileAt, rollFor } from "../../dispatch/duties";
import { actorSeatOf } from "../../dispatch/seats";
import { targetsInTurn, targetsOf } from "../../dispatch/targets";
import { profileOf } from "../../rules/character/profile";
import { attackOn } from "../../rules/combat/attack";
import type { Duty, Gun } from "../../rules/format/duty";
import { bestPlaced } from "../../rules/npc/best-placed";
import { ableMembers } from "../../rules/npc/state";
import { rollerAfter } from "../../rules/time/lengthy";
import { dutyRequest, roundsTaken } from "../../rules/vehicles/duties";
import { gunOn, gunRequest } from "../../rules/vehicles/guns";
import { stationOf } from "../../rules/vehicles/stations";
import { attackText } from "../../words/combat/attacks";
import { warnings } from "../../words/moves/moves";
import { nameOf, subjectName } from "../../words/names";
import { mountFigures, mountName } from "../../words/vehicles/design";
import { dutyName } from "../../words/vehicles/play";
import { RollRow } from "../combat/roll-row";
import { t } from "./words";

const BarredRow = ({ name, why }: { name: string; why: string }): JSX.Element => (
  <div class="row">
    <span class="grow">
      <strong dir="auto">{name}</strong> <small class="warning">{why}</small>
    </span>
  </div>
);

interface DutyRowProps {
  seat: string;
  duty: Duty;
  name?: string;
  details?: string;
  how?: How;
}

export function DutyRow({ seat, duty, name = dutyName(duty), details, how }: DutyRowProps): JSX.Element | null {
  const profile = profileAt(seat);
  const { trait, specialisation } = duty;
  if (!profile) return null;
  if (duty.barred === "wrecked") return <BarredRow name={name} why={warnings.wrecked("")} />;
  // Its dice are thrown, so this row's odds and modifier would not be those of what opens.
  if (rollFor(seat, duty))
    return (
      <button class="row" onClick={() => playDuty(seat, duty, how)}>
        <RowText title={name} detail={t.notApplied} />
      </button>
    );
  return (
    <RollRow
      profile={profileOf(rollerAfter(profile.character, roundsTaken(duty)))}
      request={dutyRequest(profile, duty)}
      name={name}
      details={details ?? subjectName({ trait, specialisation })}
      onRoll={() => playDuty(seat, duty, how)}
    />
  );
}

export function gunDetails({ mount, barred }: Gun): string {
  const { skill, shots, ammunition } = mount.weapon;
  return barred
    ? warnings[barred]("")
    : [nameOf(skill), ...mountFigures(mount), ...(shots > 0 ? [attackText.shotsLeft(ammunition, shots)] : [])].join(
        " · ",
      );
}

interface GunRowProps {
  seat: string;
  craft: KnownCraft;
  gun: Gun;
  name?: string;
}

export function GunRow({ seat, craft, gun, name = mountName(gun.mount) }: GunRowProps): JSX.Element | null {
  const profile = profileAt(seat);
  if (!profile) return null;
  if (gun.barred) return <BarredRow name={name} why={gunDetails(gun)} />;
  const rates = Array.from({ length: gun.mount.weapon.rateOfFire - 1 }, (_, index) => index + 2);
  return (
    <div class="grow">
      <RollRow
        profile={profile}
        request={attackOn(gunRequest(profile, gun), targetsOf(seat, "foes"))}
        name={name}
        details={gunDetails(gun)}
        onRoll={() => dispatch(seat, "fire", { gun })}
      />
      <div class="weapon-actions">
        {rates.map((rate) => (
          <button key={rate} class="button quiet" onClick={() => dispatch(seat, "fire", { gun, rate })}>
            {attackText.burst(rate)}
          </button>
        ))}
        {gun.mount.weapon.ammunition < gun.mount.weapon.shots && (
          <button class="button quiet" onClick={() => command(craft, { does: "reload", weapon: gun.mount.id })}>
            {attackText.reload}
          </button>
        )}
      </div>
    </div>
  );
}

/** One row for a weapon, which each craft of a flight that can fires at once. */
function Salvo({ seat, shots }: { seat: string; shots: { member: number; gun: Gun }[] }): JSX.Element | null {
  const members = shots.map(({ member }) => member);
  const targets = targetsInTurn(seat, members);
  const aimed = shots.map((shot, place) => ({ ...shot, against: [targets[place] ?? []].flat() }));
  const [profile, [first]] = [profileAt(seat), aimed];
  if (!profile || !first) return null;
  const request = attackOn(gunRequest(profile, first.gun), first.against);
  return (
    <RollRow
      profile={bestPlaced(profile.character, members, request)}
      request={request}
      name={`${mountName(first.gun.mount)} ×\u00a0${shots.length}`}
      details={gunDetails(first.gun)}
      onRoll={() => dispatch(seat, "fire-together", { shots: aimed })}
    />
  );
}

/** The mounted weapons that a seat holds on these vehicles or, for a group, that its Extras do. */
export function GunsOf({ seat, among }: { seat: string; among: KnownCraft[] }): JSX.Element | null {
  const actor = actorSeatOf(seat).state.value;
  const held = among.flatMap((craft) =>
    craft.vehicle.weapons.flatMap((mount) => {
      const gunner = stationSeat(craft, stationOf(mount));
      return gunner
        ? { craft, gunner, gun: gunOn(craft.vehicle, mount, craft.to), member: actorSeatOf(gunner).member ?? -1 }
        : [];
    }),
  );
  const own = held.filter(({ gunner }) => gunner === seat);
  const able = held.filter(
    ({ gunner, gun, member }) =>
      gunner !== seat &&
      actorSeatOf(gunner).holder === seat &&
      !gun.barred &&
      actor &&
      ableMembers(actor).includes(member),
  );
  const keyOf = ({ craft, gun }: (typeof held)[number]): string => `${craft.to.id} ${gun.mount.id}`;
  if (own.length + able.length === 0) return null;
  return (
    <div class="list arsenal">
      {own.map((one) => (
        <GunRow key={keyOf(one)} seat={seat} craft={one.craft} gun={one.gun} />
      ))}
      {[...new Set(able.map(keyOf))].map((key) => (
        <Salvo
          key={key}
          seat={seat}
          shots={able.filter((one) => keyOf(one) === key).map(({ member, gun }) => ({ member, gun }))}
        />
      ))}
    </div>
  );
}

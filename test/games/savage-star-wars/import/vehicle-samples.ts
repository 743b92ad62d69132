export const HERON = `Rusty Heron
Light freighter
Size 10 (Huge), Handling +1, Top Speed 500 mph, Toughness 25 (6), Crew 2+6, Cost 90,000
Notes: Heavy Armor, Shields 2, hyperdrive
Weapons:
• Twin laser cannons (Range 150/300/600, Damage 3d10+2, AP 10, HW, Fixed Front)
• Quad laser turret (150/300/600, 2d10, AP 5, Heavy Weapon, Reaction Fire)`;

export const GUEPE = `Guêpe des sables
Un chasseur nerveux, sorti d’un chantier clandestin.
Taille : 6 ; Maniabilité : +3 ; Vitesse maximale : 1 050 km/h
Résistance : 20 (5) ; Équipage : 1 ; Écrans : 1 ; Blessures : 3
Blindage lourd
Armes : 2 canons laser jumelés (Portée 150/300/600, Dégâts 3d10, PA 10, arme lourde, fixe), 4 × missiles légers (200/400/800, 6d6, PA 8, arme lourde)`;

export const foundryVehicle = (system = {}, items = undefined) => ({
  name: "Dune Skipper",
  type: "vehicle",
  system: {
    size: 4,
    scale: 2,
    classification: "Landspeeder",
    handling: -1,
    topspeed: { value: 100, unit: "mph" },
    toughness: { total: 14, armor: 3 },
    wounds: { value: 0, max: 5 },
    crew: { required: { value: 1, max: 1 }, optional: { value: 0, max: 3 } },
    cargo: { max: 200 },
    description: "<p>Dented all over.</p><p>Heavy Armor, Shields 2</p>",
    ...system,
  },
  items: items ?? [
    {
      name: "Dual linked blasters",
      type: "weapon",
      system: {
        damage: "2d10",
        range: "50/100/200",
        ap: 4,
        rof: 3,
        quantity: 1,
        isHeavyWeapon: true,
        isVehicular: true,
        equipStatus: 3,
        notes: "Fixed front",
        actions: { trait: "Shooting", traitMod: "+1", dmgMod: "+2" },
      },
    },
    { name: "Tow cable", type: "gear", system: { quantity: 2, description: "<p>Thirty metres.</p>" } },
  ],
});

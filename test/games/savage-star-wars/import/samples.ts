export const WARDEN = `Warden Issk (Wild Card)
She keeps the keys of the lower cells, and sells them.
Attributes: Agility d8, Smarts d6 (A), Spirit d10, Strength d12+8, Vigor d8
Skills: Fighting d10, Com. Knowledge d6, Notice d6−1, Climbing d8, Language (Huttese d8), Knowledge: History d4, Spellcasting d8
Pace: 5; Parry: 9; Toughness: 13 (3)
Hindrances: Vow (Major, the Guild), Mean, Cursed (major)
Edges: Block (Imp), New Powers, Mr. Fix It, Rock and Roll!, Lockjaw
Powers: bolt, Force push, and Blast (Fireball). Power Points: 15
Gear: pike (Str+d6, Reach 1, Parry+1), rifle (Range 24/48/96, Damage 2d8–1, RoF 3, AP 2), Club, Heavy (Str+d8), vest (+3), comlink ×2.
Special Abilities:
• Bite/Claws: Str+d8.
• Fear (−2): Her grin is enough.
• Low Light Vision: Sees in the gloom.
• Size 4: Tall as a door and a half.
• Cell Sense: Knows who is awake.`;

export const RODEUR = `Rôdeur des cales
Il vit entre deux cloisons.
Attributs : Agilité d8, Intellect d4, Âme d6, Force d6, Vigueur d8
Compétences : Combat d6, Discrétion d10, Tir d8
Allure : 6 ; Parade : 5 ; Résistance : 6 (+2)
Défauts : Cupide (Mineur)
Atouts : Vif, Tête froide
Équipement : vibrolame (For+d6+2, PA 4), pistolet (Portée 12/24/48, Dégâts 2d6).
Capacités spéciales :
- Résilient : Tient debout.
- Vision nocturne : Voit dans la pénombre.`;

const die = (sides, modifier = 0) => ({ die: { sides, modifier } });

export const foundryActor = (name = "Pit Boss") => ({
  name,
  type: "npc",
  system: {
    attributes: { agility: die(6), smarts: die(8), spirit: die(6), strength: die(12, 2), vigor: die(10) },
    stats: { speed: { value: 7 }, toughness: { value: "14(4)", armor: 0 }, parry: { value: 0 }, size: 0 },
    details: {
      biography: { value: "<p style='color:red'>Runs the <b>pit</b> &amp; the bets.</p><script>alert(1)</script>" },
    },
    wounds: { max: 2 },
    wildcard: false,
  },
  items: [
    { name: "Fighting", type: "skill", system: die(8) },
    { name: "Unskilled Attempt", type: "skill", system: die(4, -2) },
    { name: "Push", type: "action", system: {} },
    { name: "Greedy", type: "hindrance", system: { major: true } },
    { name: "Loaded Dice", type: "edge", system: { description: "<p>See @UUID[Item.x1]{Luck}.</p>" } },
    { name: "Maul", type: "weapon", system: { damage: "@str+d10; AP 1; 2 hands", ap: null, rof: "", weight: 10 } },
    { name: "Helmet", type: "armor", system: { armor: 6, equipStatus: 3, locations: { torso: false } } },
  ],
});

export const SAVAGED = {
  appVersion: "3.2",
  name: "Tinker Oss",
  race: "Bothan",
  wildcard: true,
  paceTotal: 6,
  parryTotal: 7,
  toughnessTotalNoArmor: 5,
  armorValue: 0,
  advancesCount: 4,
  attributes: ["agility", "smarts", "spirit", "strength", "vigor"].map((name) => ({
    name,
    value: "d6-1",
    dieValue: 6,
  })),
  skills: [
    { name: "(Unskilled)", dieValue: 4 },
    { name: "Shooting", value: "d8+2", dieValue: 8 },
    { name: "Occult", dieValue: 6 },
  ],
  edges: [{ name: "Alertness" }, { name: "New Powers (Smite, Relief)" }],
  hindrances: [{ name: "Bad Luck (major", major: true }],
  armor: [{ name: "(Unarmored)" }],
  weapons: [{ name: "Unarmed", damage: "Str", innate: true }],
  gear: [{ name: "Satchel", weight: 10, quantity: 1, contains: { gear: [{ name: "Fuse", weight: 8, quantity: 4 }] } }],
};

export const POSTED = [
  `## Salt Crawler
| **Size** | 5 | wide as a cart |
| **Attributes** | Agility d6, Smarts d4 (A), Spirit d8, Strength d12+2, Vigor d10 |
| **Pace** | Ground 4; Burrow 8 |
| **Toughness** | 14 (2) |
| **Attacks** | Jaws: Str+d6; Tail: Str+d4, AP 1 |

- **Armor +2:** Crusted plates.
- **Hardy**`,
  `Vigie du môle
Joker
Agi Int Âme For Vig
d6 d6 d6 d8 d8
Allure 6
Compétences Perception d8
Parade Résistance
5 6 (+1)
Combat Dégâts
Carabine d8 2d8 (2)
Gaffe - For+d6`,
  `• Toll Keeper – Extra
• attributes agility d6, smarts d6, spirit d6, strength d8, vigor d6
• skills shooting d8
• pace 6, parry 2, toughness 6
• weapons: 2 grenades (3d6 range 5/10/20), carbine – 2d8, AP 2
• spells: bolt and none`,
];

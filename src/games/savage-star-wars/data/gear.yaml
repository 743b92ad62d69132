- id: gear/blaster-pistol
  name: { fr: Pistolet blaster, en: Blaster pistol }
  chapter: gear
  origin: app
  aliases: [blaster, flingue, handgun, DH-17]
  figures: { armourPiercing: 2, short: 12, medium: 24, long: 48, shots: 50 }
  tables:
    profile:
      columns: &weapon
        damage: { fr: Dégâts, en: Damage }
        weight: { fr: Poids (kg), en: Weight (kg) }
        cost: { fr: Crédits, en: Credits }
      rows:
        - { group: ranged, damage: 2d6, skill: skill/shooting, specialisation: pistol, weight: 1, cost: 300 }
  text:
    fr: >-
      L’arme de poing courante : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, {shots} tirs. Un [exemple](rule/gear) de l’application.
    en: >-
      The everyday sidearm: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, {shots} shots. One of the app’s [samples](rule/gear).

- id: gear/blaster-rifle
  name: { fr: Fusil blaster, en: Blaster rifle }
  chapter: gear
  origin: app
  aliases: [blaster, E-11, E11, A280, DC-15]
  figures: { armourPiercing: 2, short: 24, medium: 48, long: 96, rateOfFire: 3, shots: 60, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d8, skill: skill/shooting, specialisation: rifle, weight: 4, cost: 600 }
  text:
    fr: >-
      Une arme d’épaule qui tire aussi en rafale : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, [cadence](rule/rate-of-fire) {rateOfFire}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A long gun that also fires bursts: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, [rate of fire](rule/rate-of-fire) {rateOfFire}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/bowcaster
  name: { fr: Arbalète laser, en: Bowcaster }
  chapter: gear
  origin: app
  aliases: [arbalète wookiee, crossbow]
  figures: { armourPiercing: 3, short: 15, medium: 30, long: 60, shots: 10, minimumStrength: 8 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d8+1, skill: skill/shooting, specialisation: crossbow, weight: 8, cost: 700 }
  text:
    fr: >-
      Lourde, avec un recul brutal : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      Heavy, with a savage kick: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/grenade
  name: { fr: Grenade à fragmentation, en: Frag grenade }
  chapter: gear
  origin: app
  aliases: [explosif, explosive]
  figures: { short: 5, medium: 10, long: 20 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: explosives, damage: 3d6, skill: skill/athletics, specialisation: throwing, weight: 0.5, cost: 50 }
  text:
    fr: >-
      Elle se lance et frappe une zone, que l’on peut [éviter](rule/evasion) : [portée](rule/range) {short}/{medium}/{long}. Un [exemple](rule/gear) de l’application.
    en: >-
      It is thrown and strikes an area, which can be [evaded](rule/evasion): [range](rule/range) {short}/{medium}/{long}. One of the app’s [samples](rule/gear).

- id: gear/lightsaber
  name: { fr: Sabre laser standard, en: Standard lightsaber }
  chapter: gear
  origin: app
  aliases: [sabre, saber, lightsabre, Lightsaber, Sabre laser]
  figures: { armourPiercing: 8 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+2d6, en: Str+2d6 },
            skill: skill/fighting,
            specialisation: lightsaber,
            weight: 1,
            cost: 1000,
          }
  text:
    fr: >-
      Une lame d’énergie, [difficile à manier](rule/lightsaber) : [PA](rule/armour-piercing) {armourPiercing}. Un [exemple](rule/gear) de l’application.
    en: >-
      An energy blade, [hard to wield](rule/lightsaber): [AP](rule/armour-piercing) {armourPiercing}. One of the app’s [samples](rule/gear).

- id: gear/vibroblade
  name: { fr: Vibrolame, en: Vibroblade }
  chapter: gear
  origin: app
  aliases: [couteau, épée, knife, sword]
  figures: { armourPiercing: 1, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+d6, en: Str+d6 },
            skill: skill/fighting,
            specialisation: blades,
            weight: 1,
            cost: 100,
          }
  text:
    fr: >-
      Une lame courte à une main : [PA](rule/armour-piercing) {armourPiercing}, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A short one-handed blade: [AP](rule/armour-piercing) {armourPiercing}, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/vibro-axe
  name: { fr: Vibrohache, en: Vibro-axe }
  chapter: gear
  origin: app
  aliases: [hache, axe]
  figures: { armourPiercing: 2, parry: -1, minimumStrength: 10 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+d10, en: Str+d10 },
            skill: skill/fighting,
            specialisation: axes,
            weight: 5,
            cost: 400,
          }
  text:
    fr: >-
      Une hache à deux mains : [PA](rule/armour-piercing) {armourPiercing}, {+parry} en [Parade](rule/parry), [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A two-handed axe: [AP](rule/armour-piercing) {armourPiercing}, {+parry} [Parry](rule/parry), [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/blast-vest
  name: { fr: Gilet pare-blaster, en: Blast vest }
  chapter: gear
  origin: app
  aliases: [armure légère, light armour]
  figures: { armour: 2 }
  tables:
    profile:
      columns: &item
        weight: { fr: Poids (kg), en: Weight (kg) }
        cost: { fr: Crédits, en: Credits }
      rows:
        - { group: armour, weight: 3, cost: 200 }
  text:
    fr: >-
      Une protection légère, à porter sous une veste : {+armour} d’[armure](rule/toughness). Un [exemple](rule/gear) de l’application.
    en: >-
      Light protection, worn under a jacket: {+armour} [armour](rule/toughness). One of the app’s [samples](rule/gear).

- id: gear/battle-armour
  name: { fr: Armure de combat, en: Battle armour }
  chapter: gear
  origin: app
  aliases: [armure lourde, armure de stormtrooper, plastoïde, heavy armour, armor, stormtrooper armour, plastoid]
  figures: { armour: 4, minimumStrength: 8 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: armour, weight: 12, cost: 700 }
  text:
    fr: >-
      Des plaques de la tête aux pieds : {+armour} d’[armure](rule/toughness), [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      Plates from head to foot: {+armour} [armour](rule/toughness), [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/medkit
  name: { fr: Médikit, en: Medkit }
  chapter: gear
  origin: app
  aliases: [medpac, trousse de soins]
  tables:
    profile:
      columns: *item
      rows:
        - { group: medical, weight: 1, cost: 100, heals: true }
  text:
    fr: >-
      Le matériel qu’il faut aux [premiers soins](rule/first-aid). Un [exemple](rule/gear) de l’application.
    en: >-
      The supplies that [first aid](rule/first-aid) calls for. One of the app’s [samples](rule/gear).

- id: gear/comlink
  name: { fr: Comlink, en: Comlink }
  chapter: gear
  origin: app
  aliases: [radio, communicateur]
  tables:
    profile:
      columns: *item
      rows:
        - { group: communication, weight: 0.1, cost: 25 }
  text:
    fr: >-
      Une radio de poche. Un [exemple](rule/gear) de l’application.
    en: >-
      A pocket radio. One of the app’s [samples](rule/gear).

- id: gear/tool-kit
  name: { fr: Trousse à outils, en: Tool kit }
  chapter: gear
  origin: app
  aliases: [outils, tools]
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 3, cost: 150 }
  text:
    fr: >-
      De quoi faire une [Réparation](skill/repair) sur le terrain. Un [exemple](rule/gear) de l’application.
    en: >-
      Enough for a [Repair](skill/repair) in the field. One of the app’s [samples](rule/gear).

- id: gear/hold-out-blaster
  name: { fr: Blaster de poche, en: Hold-out blaster }
  chapter: gear
  origin: app
  aliases: [mini-blaster, holdout]
  figures: { armourPiercing: 1, short: 5, medium: 10, long: 20, shots: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d4+1, skill: skill/shooting, specialisation: pistol, weight: 0.5, cost: 200 }
  text:
    fr: >-
      Il tient dans une manche ou une botte : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, {shots} tirs. Un [exemple](rule/gear) de l’application.
    en: >-
      It fits in a sleeve or a boot: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, {shots} shots. One of the app’s [samples](rule/gear).

- id: gear/heavy-blaster
  name: { fr: Blaster lourd, en: Heavy blaster }
  chapter: gear
  origin: app
  aliases: [DL-44, DL44, pistolet lourd, heavy pistol]
  figures: { armourPiercing: 2, short: 10, medium: 20, long: 40, shots: 25, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d6+2, skill: skill/shooting, specialisation: pistol, weight: 1.5, cost: 500 }
  text:
    fr: >-
      Une arme de poing qui vide vite sa cellule : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A sidearm that soon drains its cell: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/blaster-carbine
  name: { fr: Carabine blaster, en: Blaster carbine }
  chapter: gear
  origin: app
  aliases: [EE-3, carabine, carbine]
  figures: { armourPiercing: 2, short: 15, medium: 30, long: 60, rateOfFire: 2, shots: 40 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d6+1, skill: skill/shooting, specialisation: rifle, weight: 2.5, cost: 450 }
  text:
    fr: >-
      Un canon court, fait pour les coursives : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, [cadence](rule/rate-of-fire) {rateOfFire}, {shots} tirs. Un [exemple](rule/gear) de l’application.
    en: >-
      A short barrel, made for corridors: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, [rate of fire](rule/rate-of-fire) {rateOfFire}, {shots} shots. One of the app’s [samples](rule/gear).

- id: gear/sniper-rifle
  name: { fr: Fusil de précision, en: Sniper rifle }
  chapter: gear
  origin: app
  aliases: [DLT-19X, fusil à lunette, long rifle]
  figures: { armourPiercing: 4, short: 50, medium: 100, long: 200, shots: 10, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d10, skill: skill/shooting, specialisation: rifle, weight: 6, cost: 1200 }
  text:
    fr: >-
      Long, lent et précis : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      Long, slow and exact: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/repeating-blaster
  name: { fr: Blaster à répétition, en: Repeating blaster }
  chapter: gear
  origin: app
  aliases: [T-21, Z-6, DLT-19, repeater]
  figures: { armourPiercing: 3, short: 30, medium: 60, long: 120, rateOfFire: 4, shots: 200, minimumStrength: 10 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d8+1, skill: skill/shooting, specialisation: machine-gun, weight: 12, cost: 2000 }
  text:
    fr: >-
      L’arme d’appui d’une escouade : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}, [cadence](rule/rate-of-fire) {rateOfFire}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A squad’s support gun: [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}, [rate of fire](rule/rate-of-fire) {rateOfFire}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/slugthrower
  name: { fr: Fusil à balles, en: Slugthrower }
  chapter: gear
  origin: app
  aliases: [pétoire, cycler rifle]
  figures: { short: 20, medium: 40, long: 80, shots: 8, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: ranged, damage: 2d8, skill: skill/shooting, specialisation: rifle, weight: 4, cost: 200 }
  text:
    fr: >-
      Une antiquité à poudre, courante sur les mondes pauvres : [portée](rule/range) {short}/{medium}/{long}, {shots} tirs, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A powder-burning relic, common on poor worlds: [range](rule/range) {short}/{medium}/{long}, {shots} shots, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/stun-pistol
  name: { fr: Pistolet paralysant, en: Stun pistol }
  chapter: gear
  origin: app
  aliases: [blaster paralysant, stun blaster, stun gun, stunner]
  figures: { short: 5, medium: 10, long: 20, shots: 10 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: ranged, skill: skill/shooting, specialisation: pistol, weight: 1, cost: 250, stun: true }
  text:
    fr: >-
      L’[arme paralysante](rule/stun-weapons) des forces de l’ordre : [portée](rule/range) {short}/{medium}/{long}, {shots} tirs. Un [exemple](rule/gear) de l’application.
    en: >-
      The [stun weapon](rule/stun-weapons) of those who keep order: [range](rule/range) {short}/{medium}/{long}, {shots} shots. One of the app’s [samples](rule/gear).

- id: gear/stun-grenade
  name: { fr: Grenade paralysante, en: Stun grenade }
  chapter: gear
  origin: app
  aliases: [flashbang]
  figures: { short: 5, medium: 10, long: 20 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: explosives, skill: skill/athletics, specialisation: throwing, weight: 0.5, cost: 75, stun: true }
  text:
    fr: >-
      Une [arme paralysante](rule/stun-weapons) qui couvre un [gabarit](rule/templates) moyen, et que l’on peut [éviter](rule/evasion) : [portée](rule/range) {short}/{medium}/{long}. Un [exemple](rule/gear) de l’application.
    en: >-
      A [stun weapon](rule/stun-weapons) that covers a medium [template](rule/templates), and can be [evaded](rule/evasion): [range](rule/range) {short}/{medium}/{long}. One of the app’s [samples](rule/gear).

- id: gear/thermal-detonator
  name: { fr: Détonateur thermique, en: Thermal detonator }
  chapter: gear
  origin: app
  aliases: [détonateur, detonator]
  figures: { armourPiercing: 4, short: 4, medium: 8, long: 16 }
  tables:
    profile:
      columns: *weapon
      rows:
        - { group: explosives, damage: 4d6, skill: skill/athletics, specialisation: throwing, weight: 1, cost: 1000 }
  text:
    fr: >-
      Interdit presque partout, il ravage un grand [gabarit](rule/templates), que l’on peut [éviter](rule/evasion) : [PA](rule/armour-piercing) {armourPiercing}, [portée](rule/range) {short}/{medium}/{long}. Un [exemple](rule/gear) de l’application.
    en: >-
      Banned almost everywhere, it lays waste a large [template](rule/templates), which can be [evaded](rule/evasion): [AP](rule/armour-piercing) {armourPiercing}, [range](rule/range) {short}/{medium}/{long}. One of the app’s [samples](rule/gear).

- id: gear/vibroknife
  name: { fr: Vibrodague, en: Vibroknife }
  chapter: gear
  origin: app
  aliases: [dague, poignard, dagger]
  figures: { armourPiercing: 1 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+d4, en: Str+d4 },
            skill: skill/fighting,
            specialisation: blades,
            weight: 0.3,
            cost: 50,
          }
  text:
    fr: >-
      Une petite lame qui passe les fouilles : [PA](rule/armour-piercing) {armourPiercing}. Un [exemple](rule/gear) de l’application.
    en: >-
      A small blade that gets past a frisk: [AP](rule/armour-piercing) {armourPiercing}. One of the app’s [samples](rule/gear).

- id: gear/vibrosword
  name: { fr: Vibro-épée, en: Vibrosword }
  chapter: gear
  origin: app
  aliases: [vibroépée, rapière, cutlass]
  figures: { armourPiercing: 2, minimumStrength: 8 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+d8, en: Str+d8 },
            skill: skill/fighting,
            specialisation: blades,
            weight: 2,
            cost: 300,
          }
  text:
    fr: >-
      La lame longue des duellistes et des pirates : [PA](rule/armour-piercing) {armourPiercing}, [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      The long blade of duellists and pirates: [AP](rule/armour-piercing) {armourPiercing}, [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/electrostaff
  name: { fr: Électrobâton, en: Electrostaff }
  chapter: gear
  origin: app
  aliases: [pique de force, force pike]
  figures: { armourPiercing: 2, parry: 1, minimumStrength: 6 }
  tables:
    profile:
      columns: *weapon
      rows:
        - {
            group: melee,
            damage: { fr: For+d6, en: Str+d6 },
            skill: skill/fighting,
            specialisation: polearms,
            weight: 3,
            cost: 800,
          }
  text:
    fr: >-
      Une hampe à deux mains, chargée aux deux bouts : [PA](rule/armour-piercing) {armourPiercing}, {+parry} en [Parade](rule/parry), [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A two-handed pole, live at both ends: [AP](rule/armour-piercing) {armourPiercing}, {+parry} [Parry](rule/parry), [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/stun-baton
  name: { fr: Matraque paralysante, en: Stun baton }
  chapter: gear
  origin: app
  aliases: [Z6, matraque, riot baton]
  tables:
    profile:
      columns: *item
      rows:
        - { group: melee, skill: skill/fighting, specialisation: maces, weight: 1, cost: 150, stun: true }
  text:
    fr: >-
      Une [arme paralysante](rule/stun-weapons) de geôlier, qui agit au contact. Un [exemple](rule/gear) de l’application.
    en: >-
      A jailer’s [stun weapon](rule/stun-weapons), which works by touch. One of the app’s [samples](rule/gear).

- id: gear/flight-suit
  name: { fr: Combinaison de vol, en: Flight suit }
  chapter: gear
  origin: app
  aliases: [tenue de pilote, pilot suit]
  figures: { armour: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: armour, weight: 2, cost: 100 }
  text:
    fr: >-
      Une tenue matelassée, avec son casque : {+armour} d’[armure](rule/toughness). Un [exemple](rule/gear) de l’application.
    en: >-
      A padded outfit, with its helmet: {+armour} [armour](rule/toughness). One of the app’s [samples](rule/gear).

- id: gear/scout-armour
  name: { fr: Armure d’éclaireur, en: Scout armour }
  chapter: gear
  origin: app
  aliases: [armure moyenne, medium armour]
  figures: { armour: 3, minimumStrength: 6 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: armour, weight: 7, cost: 450 }
  text:
    fr: >-
      Un plastron et un casque qui laissent les jambes libres : {+armour} d’[armure](rule/toughness), [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      A breastplate and helmet that leave the legs free: {+armour} [armour](rule/toughness), [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/beskar-armour
  name: { fr: Armure en beskar, en: Beskar armour }
  chapter: gear
  origin: app
  aliases: [beskar, beskar’gam, armure mandalorienne, Mandalorian armour]
  figures: { armour: 6, minimumStrength: 8 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: armour, weight: 10, cost: 15000 }
  text:
    fr: >-
      Un héritage de famille plus qu’une marchandise : {+armour} d’[armure](rule/toughness), [Force minimum](rule/minimum-strength) d{minimumStrength}. Un [exemple](rule/gear) de l’application.
    en: >-
      More of an heirloom than a thing for sale: {+armour} [armour](rule/toughness), [minimum Strength](rule/minimum-strength) d{minimumStrength}. One of the app’s [samples](rule/gear).

- id: gear/vacuum-suit
  name: { fr: Scaphandre, en: Vacuum suit }
  chapter: gear
  origin: app
  aliases: [combinaison spatiale, space suit, spacesuit]
  figures: { armour: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: armour, weight: 9, cost: 500 }
  text:
    fr: >-
      Étanche et chauffé, il permet une journée de travail hors du vaisseau : {+armour} d’[armure](rule/toughness). Un [exemple](rule/gear) de l’application.
    en: >-
      Sealed and heated, it allows a day’s work outside the ship: {+armour} [armour](rule/toughness). One of the app’s [samples](rule/gear).

- id: gear/bacta-kit
  name: { fr: Trousse au bacta, en: Bacta kit }
  chapter: gear
  origin: app
  aliases: [bacta, kolto]
  figures: { bonus: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: medical, weight: 2, cost: 500, heals: true, helps: skill/healing }
  text:
    fr: >-
      Elle sert aux [premiers soins](rule/first-aid) et, en service, donne {+bonus} en [Soins](skill/healing). Un [exemple](rule/gear) de l’application.
    en: >-
      It serves for [first aid](rule/first-aid) and, while in use, gives {+bonus} to [Healing](skill/healing). One of the app’s [samples](rule/gear).

- id: gear/medical-scanner
  name: { fr: Scanner médical, en: Medical scanner }
  chapter: gear
  origin: app
  aliases: [bioscanner, mediscanner]
  figures: { bonus: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: medical, weight: 0.5, cost: 250, helps: "skill/natural-sciences:medicine" }
  text:
    fr: >-
      En service, il donne {+bonus} en [Sciences naturelles](skill/natural-sciences) (Médecine). Un [exemple](rule/gear) de l’application.
    en: >-
      While in use, it gives {+bonus} to [Natural Sciences](skill/natural-sciences) (Medicine). One of the app’s [samples](rule/gear).

- id: gear/breath-mask
  name: { fr: Masque filtrant, en: Breath mask }
  chapter: gear
  origin: app
  aliases: [masque à gaz, respirateur, gas mask, rebreather]
  tables:
    profile:
      columns: *item
      rows:
        - { group: medical, weight: 0.5, cost: 75 }
  text:
    fr: >-
      Sa cartouche arrête fumées et gaz pendant une heure. Un [exemple](rule/gear) de l’application.
    en: >-
      Its cartridge keeps out smoke and gas for an hour. One of the app’s [samples](rule/gear).

- id: gear/security-kit
  name: { fr: Kit d’effraction, en: Security kit }
  chapter: gear
  origin: app
  aliases: [passe-partout, lockpicks]
  figures: { bonus: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 1, cost: 400, helps: "skill/repair:security" }
  text:
    fr: >-
      En service, il donne {+bonus} en [Réparation](skill/repair) (Sécurité). Un [exemple](rule/gear) de l’application.
    en: >-
      While in use, it gives {+bonus} to [Repair](skill/repair) (Security). One of the app’s [samples](rule/gear).

- id: gear/slicer-kit
  name: { fr: Console de pirate, en: Slicer kit }
  chapter: gear
  origin: app
  aliases: [dataspike, scomp link]
  figures: { bonus: 1 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 1, cost: 600, helps: "skill/computers:hacking" }
  text:
    fr: >-
      En service, elle donne {+bonus} en [Informatique](skill/computers) (Piratage). Un [exemple](rule/gear) de l’application.
    en: >-
      While in use, it gives {+bonus} to [Computers](skill/computers) (Hacking). One of the app’s [samples](rule/gear).

- id: gear/grappling-line
  name: { fr: Lance-grappin, en: Ascension gun }
  chapter: gear
  origin: app
  aliases: [grappin, filin, grappling hook]
  figures: { bonus: 2 }
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 1.5, cost: 120, helps: "skill/athletics:climbing" }
  text:
    fr: >-
      En service, son filin donne {+bonus} en [Athlétisme](skill/athletics) (Escalade). Un [exemple](rule/gear) de l’application.
    en: >-
      While in use, its line gives {+bonus} to [Athletics](skill/athletics) (Climbing). One of the app’s [samples](rule/gear).

- id: gear/macrobinoculars
  name: { fr: Macrojumelles, en: Macrobinoculars }
  chapter: gear
  origin: app
  aliases: [jumelles, électrobinoculaires, binoculars, electrobinoculars]
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 1, cost: 100 }
  text:
    fr: >-
      Elles montrent un visage à un kilomètre, et donnent sa distance. Un [exemple](rule/gear) de l’application.
    en: >-
      They show a face a kilometre off, and tell its distance. One of the app’s [samples](rule/gear).

- id: gear/glow-rod
  name: { fr: Bâton lumineux, en: Glow rod }
  chapter: gear
  origin: app
  aliases: [lampe torche, glowrod, flashlight]
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 0.3, cost: 10 }
  text:
    fr: >-
      Une nuit d’[éclairage](rule/illumination) pour une pièce. Un [exemple](rule/gear) de l’application.
    en: >-
      A night’s [illumination](rule/illumination) for one room. One of the app’s [samples](rule/gear).

- id: gear/binders
  name: { fr: Menottes, en: Binders }
  chapter: gear
  origin: app
  aliases: [handcuffs, cuffs]
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 0.5, cost: 50 }
  text:
    fr: >-
      Deux bracelets d’acier à serrure codée. Un [exemple](rule/gear) de l’application.
    en: >-
      Two steel bracelets with a coded lock. One of the app’s [samples](rule/gear).

- id: gear/field-pack
  name: { fr: Paquetage, en: Field pack }
  chapter: gear
  origin: app
  aliases: [rations, tente, tent]
  tables:
    profile:
      columns: *item
      rows:
        - { group: tools, weight: 6, cost: 80 }
  text:
    fr: >-
      Un abri, une gourde et une semaine de rations pour une personne. Un [exemple](rule/gear) de l’application.
    en: >-
      A shelter, a canteen and a week’s rations for one. One of the app’s [samples](rule/gear).

- id: gear/datapad
  name: { fr: Datapad, en: Datapad }
  chapter: gear
  origin: app
  aliases: [bloc de données, tablette, tablet]
  tables:
    profile:
      columns: *item
      rows:
        - { group: communication, weight: 0.5, cost: 75 }
  text:
    fr: >-
      Un écran de poche, qui garde plans et registres et se branche aux terminaux. Un [exemple](rule/gear) de l’application.
    en: >-
      A pocket screen, which holds plans and records and plugs into terminals. One of the app’s [samples](rule/gear).

- id: gear/holoprojector
  name: { fr: Holoprojecteur, en: Holoprojector }
  chapter: gear
  origin: app
  aliases: [hologramme, holocom, hologram]
  tables:
    profile:
      columns: *item
      rows:
        - { group: communication, weight: 0.3, cost: 200 }
  text:
    fr: >-
      Il enregistre et projette une silhouette, avec sa voix. Un [exemple](rule/gear) de l’application.
    en: >-
      It records and projects a figure, with its voice. One of the app’s [samples](rule/gear).

- id: gear/field-transmitter
  name: { fr: Émetteur longue distance, en: Field transmitter }
  chapter: gear
  origin: app
  aliases: [radio cryptée, encrypted radio]
  tables:
    profile:
      columns: *item
      rows:
        - { group: communication, weight: 4, cost: 400 }
  text:
    fr: >-
      Porté sur le dos, il joint un vaisseau en orbite sur un canal chiffré. Un [exemple](rule/gear) de l’application.
    en: >-
      Worn on the back, it reaches a ship in orbit on a coded channel. One of the app’s [samples](rule/gear).

- id: gear/tracking-beacon
  name: { fr: Balise de pistage, en: Tracking beacon }
  chapter: gear
  origin: app
  aliases: [mouchard, traceur, tracking fob, homing beacon]
  tables:
    profile:
      columns: *item
      rows:
        - { group: communication, weight: 0.1, cost: 300 }
  text:
    fr: >-
      Aimantée à une coque, elle signale sa position pendant un mois. Un [exemple](rule/gear) de l’application.
    en: >-
      Clamped to a hull, it gives away its position for a month. One of the app’s [samples](rule/gear).

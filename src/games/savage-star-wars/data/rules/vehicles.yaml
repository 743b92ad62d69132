- id: rule/vehicles
  name: { fr: Véhicules et vaisseaux, en: Vehicles and ships }
  chapter: vehicles
  aliases: [speeder, maniabilité, parade d’un véhicule, combat spatial, starship, handling, vehicle parry, space combat]
  figures: { parry: 2 }
  tables:
    crafts:
      columns:
        name: { fr: Engin, en: Craft }
        skill: { fr: Jet de manœuvre, en: Manoeuvre roll }
      rows:
        - id: repulsorcraft
          name: { fr: Répulseur, en: Repulsorcraft }
          skill: { fr: Conduite (Répulseurs), en: Driving (Repulsorcraft) }
          steers: "skill/driving:repulsorcraft"
          repairs: "skill/repair:repulsor"
          chase: ground
        - id: ground-vehicle
          name: { fr: Véhicule terrestre, en: Ground vehicle }
          skill: { fr: Conduite (Véhicules terrestres), en: Driving (Ground Vehicles) }
          steers: "skill/driving:ground-vehicles"
          repairs: "skill/repair:ground-vehicle"
          chase: ground
        - id: walker
          name: { fr: Marcheur, en: Walker }
          skill: { fr: Conduite (Marcheurs), en: Driving (Walkers) }
          steers: "skill/driving:walkers"
          repairs: "skill/repair:walker"
          chase: ground
        - id: airspeeder
          name: { fr: Air-speeder, en: Airspeeder }
          skill: { fr: Pilotage (Air-speeder), en: Piloting (Airspeeder) }
          steers: "skill/piloting:airspeeder"
          repairs: "skill/repair:repulsor"
          chase: air
        - id: starfighter
          name: { fr: Chasseur, en: Starfighter }
          skill: { fr: Pilotage (Chasseur), en: Piloting (Starfighter) }
          steers: "skill/piloting:starfighter"
          repairs: "skill/repair:starfighter"
          chase: space
        - id: transport
          name: { fr: Transport, en: Transport }
          skill: { fr: Pilotage (Transport), en: Piloting (Transport) }
          steers: "skill/piloting:transport"
          repairs: "skill/repair:transport"
          chase: space
        - id: capital-ship
          name: { fr: Grand vaisseau, en: Capital ship }
          skill: { fr: Navigation (Vaisseau), en: Navigation (Capital Ship) }
          steers: "skill/navigation:capital-ship"
          repairs: "skill/repair:capital-ship"
          chase: space
  tool: /vehicles
  text:
    fr: |-
      On manœuvre avec [Conduite](skill/driving), [Pilotage](skill/piloting) ou, pour un grand vaisseau, [Navigation](skill/navigation), en ajoutant la Maniabilité de l’engin. On sert les [armes de bord](rule/vehicle-weapons) avec [Artillerie](skill/gunnery).

      - Sa Parade vaut {parry} plus la moitié du dé de manœuvre du pilote.
      - L’écran Véhicules tient sa fiche et propose des modèles, puisque la conversion n’en donne aucun.
      - Voir aussi les [poursuites](rule/chases), les [dégâts aux véhicules](rule/vehicle-damage), les [écrans](rule/vehicle-shields), les [combats de masse](rule/mass-battles), les [brevets](rule/licences) et la [plateforme instable](rule/unstable-platform).
    en: |-
      You steer with [Driving](skill/driving), [Piloting](skill/piloting) or, for a large ship, [Navigation](skill/navigation), adding the craft’s Handling. You fire [mounted weapons](rule/vehicle-weapons) with [Gunnery](skill/gunnery).

      - Its Parry is {parry} plus half the driver’s manoeuvre die.
      - The Vehicles screen keeps its sheet and offers samples, since the conversion gives none.
      - See also [chases](rule/chases), [vehicle damage](rule/vehicle-damage), [shields](rule/vehicle-shields), [mass battles](rule/mass-battles), [licences](rule/licences) and the [unstable platform](rule/unstable-platform).
  reading:
    fr: "Qui tient un poste lance avec sa propre fiche, et un équipage anonyme avec un seul dé. L’engin est Vulnérable tant que son pilote l’est. La Maniabilité compte pour un seul modificateur, dégâts déduits : un as ne l’ignore que si elle est négative."
    en: Whoever holds a station rolls from their own sheet, and an unnamed crew with one die. The craft is Vulnerable for as long as its pilot is. Handling is one modifier, damage included, so an ace ignores it only if it is negative.

- id: rule/vehicle-weapons
  name: { fr: Armes de bord, en: Mounted weapons }
  chapter: vehicles
  origin: swade
  aliases:
    [armes jumelées, tourelle, canon quadruple, arme fixe, linked weapons, twin cannon, quad turret, fixed weapon]
  tables:
    links:
      columns:
        name: { fr: Montage, en: Mounting }
        add: { fr: À l’attaque, en: To the attack, signed: true }
        damage: { fr: Aux dégâts, en: To damage, signed: true }
      rows:
        - { id: twin, name: { fr: Jumelée, en: Twin }, add: 1, damage: 2 }
        - { id: quad, name: { fr: Quadruple, en: Quad }, add: 2, damage: 4 }
  tool: /vehicles
  text:
    fr: |-
      Une arme de bord se sert avec [Artillerie](skill/gunnery), à l’[échelle](rule/scale) de son engin. Plusieurs canons montés ensemble font un seul tir, avec les bonus de la table.

      Une tourelle a son servant, et tire dans toutes les directions. Une arme fixe revient au pilote.
    en: |-
      A mounted weapon is fired with [Gunnery](skill/gunnery), at the [Scale](rule/scale) of its craft. Several barrels mounted together make one shot, with the table’s bonuses.

      A turret has its gunner, and fires any way. A fixed weapon is the pilot’s.
  reading:
    fr: En poursuite, une arme fixe n’atteint qu’une cible située devant, ou sur la même carte.
    en: In a chase, a fixed weapon reaches only a target that is ahead, or on the same card.

- id: rule/vehicle-shields
  name: { fr: Écrans, en: Ship’s shields }
  chapter: vehicles
  origin: app
  aliases: [écrans déflecteurs, boucliers du vaisseau, relever les écrans, deflector shields, raise shields]
  figures: { success: 1, raise: 2 }
  tool: /vehicles
  text:
    fr: |-
      Chaque point d’écran annule une [Blessure de l’engin](rule/vehicle-damage), puis disparaît. Un coup entièrement arrêté ne cause pas d’[avarie](rule/vehicle-critical-hits), mais impose quand même le jet de manœuvre.

      Une action de [Navigation](skill/navigation) ou de [Réparation](skill/repair) en rétablit {success}, ou {raise} avec une [Prouesse](rule/raises). Tous reviennent à la fin de la scène.
    en: |-
      Each point of shields cancels one [Wound on the craft](rule/vehicle-damage), and is then gone. A hit that they stop whole causes no [critical hit](rule/vehicle-critical-hits), but the manoeuvre roll is still due.

      An action of [Navigation](skill/navigation) or [Repair](skill/repair) restores {success}, or {raise} with a [raise](rule/raises). They are all back once the scene is over.
  reading:
    fr: Les écrans agissent avant l’encaissement du pilote, et ne protègent pas d’une perte de contrôle.
    en: Shields count before the pilot’s Soak, and do nothing against going out of control.

- id: rule/vehicle-damage
  name: { fr: Dégâts aux véhicules, en: Vehicle damage }
  chapter: vehicles
  origin: swade
  aliases: [vaisseau touché, blessures d’un vaisseau, speeder endommagé, ship is hit, ship damage, vehicle wounds]
  figures: { handlingPerWound: -1, worstHandling: -4 }
  tables:
    limits:
      columns:
        name: { fr: Engin, en: Craft }
        wounds: { fr: Blessures supportées, en: Wounds it can take }
      rows:
        - { name: { fr: Normal ou petit, en: Normal or small }, upToScale: 0, wounds: 3 }
        - { name: { fr: Grand, en: Large }, upToScale: 2, wounds: 4 }
        - { name: { fr: Énorme, en: Huge }, upToScale: 4, wounds: 5 }
        - { name: { fr: Gigantesque, en: Gargantuan }, wounds: 6 }
  rolls:
    - { trait: skill/driving, steers: control, circumstances: [no-action] }
    - { trait: skill/piloting, steers: control, circumstances: [no-action] }
    - { trait: "skill/navigation:capital-ship", steers: control, circumstances: [no-action] }
  tool: /vehicles
  cues:
    fr: coque
    en: hull
  text:
    fr: |-
      Un [véhicule](rule/vehicles) n’est jamais Secoué. Quand des dégâts atteignent sa Résistance, le pilote doit réussir un jet de manœuvre ou [perdre le contrôle](rule/out-of-control), et chaque [Prouesse](rule/raises) aux dégâts inflige une Blessure.

      - En poursuite, un tel coup le [déporte](rule/chase-force).
      - Un coup qui blesse cause aussi une [avarie](rule/vehicle-critical-hits), une seule quel que soit le nombre de Blessures.
      - Chaque Blessure donne {+handlingPerWound} en Maniabilité, jusqu’à {+worstHandling}.
      - Au-delà des Blessures de la table, l’engin est une [épave](rule/wrecks). Avant cela, il se [répare](rule/vehicle-repairs).
      - Un [blindage lourd](rule/heavy-armour) ne cède qu’aux armes lourdes.
    en: |-
      A [vehicle](rule/vehicles) is never Shaken. When damage reaches its Toughness, the driver must pass a manoeuvre roll or go [out of control](rule/out-of-control), and each [raise](rule/raises) on the damage deals a Wound.

      - In a chase, such a hit [bumps](rule/chase-force) it.
      - A hit that wounds also causes a [critical hit](rule/vehicle-critical-hits), just one however many Wounds.
      - Each Wound gives {+handlingPerWound} Handling, down to {+worstHandling}.
      - Past the Wounds in the table, the craft is [wrecked](rule/wrecks). Until then it can be [repaired](rule/vehicle-repairs).
      - [Heavy armour](rule/heavy-armour) yields only to heavy weapons.
  reading:
    fr: Rien ne plafonne les Blessures d’un seul coup. Qu’il déporte en poursuite n’a pas pu être confirmé.
    en: Nothing caps the Wounds of a single hit. That it bumps in a chase could not be confirmed.

- id: rule/out-of-control
  name: { fr: Perte de contrôle, en: Out of control }
  chapter: vehicles
  origin: swade
  aliases: [dérapage, tête-à-queue, vrille, accident, collision, skid, spin out, lose control]
  tables:
    results:
      roll: 2d6
      columns:
        from: { fr: 2d6, en: 2d6, upTo: to }
        effect: { fr: Perte de contrôle, en: Out of control }
      rows:
        - id: major-collision
          name: { fr: Grave collision, en: Major collision }
          from: 2
          to: 2
          woundSides: 4
          criticalHit: true
          condition: condition/distracted
          effect:
            fr: "Grave collision : d{tables.results.rows.0.woundSides} Blessures, une [avarie](rule/vehicle-critical-hits), et tous à bord sont Distraits"
            en: "Major collision: d{tables.results.rows.0.woundSides} Wounds, a [critical hit](rule/vehicle-critical-hits), and all aboard are Distracted"
        - id: minor-collision
          name: { fr: Accrochage, en: Minor collision }
          from: 3
          to: 4
          wounds: 1
          criticalHit: true
          effect:
            fr: "Accrochage : une Blessure et une [avarie](rule/vehicle-critical-hits)"
            en: "Minor collision: a Wound and a [critical hit](rule/vehicle-critical-hits)"
        - id: swerve
          name: { fr: Embardée, en: Swerve }
          from: 5
          to: 9
          condition: condition/distracted
          effect:
            fr: "Embardée : tous à bord sont [Distraits](condition/distracted)"
            en: "Swerve: all aboard are [Distracted](condition/distracted)"
        - id: exposed
          name: { fr: À découvert, en: Exposed }
          from: 10
          to: 11
          condition: condition/vulnerable
          effect:
            fr: L’engin et ses occupants sont [Vulnérables](condition/vulnerable)
            en: The craft and its occupants are [Vulnerable](condition/vulnerable)
        - id: glitch
          name: { fr: Panne, en: Glitch }
          from: 12
          to: 12
          criticalHit: true
          effect:
            fr: "Panne : une [avarie](rule/vehicle-critical-hits), à relancer si elle touche un occupant"
            en: "Glitch: a [critical hit](rule/vehicle-critical-hits), rerolled if it strikes an occupant"
  text:
    fr: |-
      Lancez sur cette table quand le pilote rate son jet après un [coup au véhicule](rule/vehicle-damage), ou fait un [échec critique de manœuvre](rule/critical-manoeuvre).

      Les Blessures qu’elle inflige à l’engin ne provoquent pas de nouvelle perte de contrôle.
    en: |-
      Roll on this table when the driver fails the roll after a [hit on the vehicle](rule/vehicle-damage), or has a [critical manoeuvre failure](rule/critical-manoeuvre).

      The Wounds that it deals the craft do not send it out of control again.
  dice: d4
  tool: /vehicles

- id: rule/vehicle-critical-hits
  name: { fr: Avaries, en: Vehicle critical hits }
  chapter: vehicles
  origin: swade
  aliases: [coup critique sur un véhicule, moteur touché, table des avaries, engine hit, ship critical]
  figures: { handling: -1, speedPercent: -10 }
  tables:
    results:
      roll: 2d6
      columns:
        from: { fr: 2d6, en: 2d6, upTo: to }
        effect: { fr: Avarie, en: Critical hit }
      rows:
        - { id: scratch, from: 2, to: 2, effect: { fr: "Éraflure, sans suite", en: "A scratch, and no more" } }
        - id: controls
          from: 3
          to: 3
          effect: { fr: "Commandes : {+handling} en Maniabilité", en: "Controls: {+handling} Handling" }
        - id: engine
          from: 4
          to: 5
          effect: { fr: "Moteur : {+speedPercent} % de vitesse de pointe", en: "Engine: {+speedPercent}% top speed" }
        - { id: hull, from: 6, to: 8, effect: { fr: "Coque : rien de plus", en: "Hull: nothing more" } }
        - id: crew
          from: 9
          to: 10
          effect:
            fr: Un occupant subit les dégâts, moins l’armure de l’engin
            en: An occupant takes the damage, less the craft’s armour
        - { id: weapon, from: 11, to: 11, effect: { fr: Une arme est détruite, en: A weapon is destroyed } }
        - id: system
          from: 12
          to: 12
          effect: { fr: Un système de bord est détruit, en: An onboard system is destroyed }
  tool: /vehicles
  text:
    fr: Lancez une fois sur cette table pour chaque coup qui [blesse un véhicule](rule/vehicle-damage), et quand une [perte de contrôle](rule/out-of-control) le demande.
    en: Roll once on this table for each hit that [wounds a vehicle](rule/vehicle-damage), and when going [out of control](rule/out-of-control) calls for it.
  reading:
    fr: L’occupant et l’arme sont tirés au sort. S’il n’y en a pas, c’est la coque. Une collision n’a pas de dégâts à transmettre, et inflige donc ceux d’un accident.
    en: The occupant and the weapon are picked at random. If there is none, it is the hull. A collision has no damage to pass on, and so deals that of a crash.

- id: rule/wrecks
  name: { fr: Épave, en: Wrecked vehicles }
  chapter: vehicles
  origin: swade
  aliases: [véhicule détruit, s’écraser, crash, atterrissage forcé, crash landing, ship destroyed]
  figures: { fast: 100, crashDice: &crash 3, fastDice: &fast 5, sides: &sides 6 }
  damage:
    - { name: { fr: Accident, en: Crash }, dice: *crash, sides: *sides }
    - { name: { fr: À grande vitesse, en: At high speed }, dice: *fast, sides: *sides }
  tool: /vehicles
  cues:
    fr: exploser éjecter abattu
    en: explode eject blow
  text:
    fr: >-
      Quand un véhicule en marche est [détruit](rule/vehicle-damage), chaque occupant subit {crashDice}d{sides} de [dégâts](rule/damage-effects), ou {fastDice}d{sides} au-delà de {fast} km/h.
    en: >-
      When a moving vehicle is [wrecked](rule/vehicle-damage), each occupant takes {crashDice}d{sides} [damage](rule/damage-effects), or {fastDice}d{sides} above {fast} km/h.
  unconfirmed:
    fr: Ces dégâts. Une source donne 2d6.
    en: This damage. One source gives 2d6.

- id: rule/vehicle-repairs
  name: { fr: Réparer un véhicule, en: Repairing a vehicle }
  chapter: vehicles
  origin: swade
  aliases: [réparer le vaisseau, remettre en état, fix the ship, repair the speeder]
  figures: { hoursPerWound: 2, success: 1, raise: 2, raiseDividesTime: 2 }
  rolls: [{ trait: skill/repair }]
  tool: /vehicles
  cues:
    fr: coque hangar atelier panne
    en: hull hangar workshop patch
  text:
    fr: >-
      Comptez {hoursPerWound} heures de travail par [Blessure](rule/vehicle-damage) réparée. Un jet de [Réparation](skill/repair) réussi en retire {success}, ou {raise} avec une [Prouesse](rule/raises), qui divise aussi le temps par {raiseDividesTime}.
    en: >-
      Allow {hoursPerWound} hours of work for each [Wound](rule/vehicle-damage) that is mended. A successful [Repair](skill/repair) roll removes {success}, or {raise} with a [raise](rule/raises), which also divides the time by {raiseDividesTime}.
  reading:
    fr: La conversion laisse la durée au MJ, et l’application prend celle de SWADE. Une avarie se répare comme une Blessure. Un échec coûte le temps d’une Blessure, et ce temps passe pour tous à bord.
    en: The conversion leaves the time to the GM, and the app takes SWADE’s. A critical hit is mended as a Wound is. A failure costs the time of one Wound, and that time passes for all aboard.

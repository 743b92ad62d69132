- id: rule/jumping
  name: { fr: Sauter, en: Jumping }
  chapter: hazards
  origin: swade
  aliases: [saut, bondir, saut en longueur, saut en hauteur, franchir un gouffre, jump, leap, how far can I jump]
  figures: { length: 1, height: 0.5, runUp: 2, runUpMultiplier: 2, success: 1, raise: 2 }
  rolls: [{ trait: "skill/athletics:jumping" }]
  cues:
    fr: trou fossé crevasse ravin élan enjamber
    en: gap chasm pit ravine vault across rooftop
  text:
    fr: |-
      Sans jet ni action, vous sautez {length} case en longueur ou {height} en hauteur, et {runUpMultiplier} fois plus après {runUp} cases d’élan. Une case mesure 2 mètres.

      - En une action, un jet d’[Athlétisme](skill/athletics) allonge le saut de {success} case, ou de {raise} avec une [Prouesse](rule/raises). En hauteur, comptez la moitié.
      - Un saut ne mène jamais plus loin que votre [Allure](rule/pace) du tour.
    en: |-
      With no roll and no action, you jump {length} square across or {height} up, and {runUpMultiplier} times as far after a run-up of {runUp} squares. A square is 2 metres.

      - As an action, an [Athletics](skill/athletics) roll adds {success} square to the jump, or {raise} with a [raise](rule/raises). For height, count half.
      - A jump never takes you beyond your [Pace](rule/pace) for the turn.

- id: rule/climbing
  name: { fr: Grimper et nager, en: Climbing and swimming }
  chapter: hazards
  origin: swade
  aliases: [escalade, escalader un mur, natation, garder l’équilibre, climb a wall, swim, keep my balance]
  rolls: [{ trait: "skill/athletics:climbing" }, { trait: "skill/athletics:swimming" }]
  cues:
    fr: paroi falaise corde échelle rivière corniche façade hisser
    en: cliff rope ladder river scale scramble
  text:
    fr: |-
      Quand grimper, nager ou garder l’équilibre présente un risque, il faut réussir un jet d’[Athlétisme](skill/athletics) pour [avancer](rule/movement). Un simple échec vous laisse sur place.

      Un [échec critique](rule/critical-failure) entraîne, selon le cas, une [chute](rule/falling), un début de [noyade](rule/drowning) ou un niveau de [Fatigue](rule/fatigue).
    en: |-
      When climbing, swimming or balancing is risky, you must pass an [Athletics](skill/athletics) roll to [move](rule/movement). A plain failure leaves you where you are.

      A [critical failure](rule/critical-failure) brings, as the case may be, a [fall](rule/falling), the start of [drowning](rule/drowning) or a level of [Fatigue](rule/fatigue).

- id: rule/falling
  name: { fr: Chute, en: Falling }
  chapter: hazards
  origin: swade
  aliases: [dégâts de chute, tomber de haut, sauter dans le vide, plongeon, fall damage, fall from a height, dive]
  figures: { waterMetres: 20 }
  damage: [{ dice: 1, sides: 6, add: 1, height: { metres: 4, maxTimes: 10 } }]
  rolls: [{ trait: skill/athletics, name: { fr: Plonger, en: Dive } }]
  cues:
    fr: dégringoler glisser passerelle puits fenêtre basculer
    en: plummet drop slip catwalk shaft window storey
  text:
    fr: |-
      Une chute inflige {damage.0.dice}d{damage.0.sides}{+damage.0.add} de [dégâts](rule/damage-effects) par tranche de {damage.0.height.metres} mètres, et l’on compte au plus {damage.0.height.maxTimes} tranches.

      Dans une eau profonde, de {waterMetres} mètres au plus, un jet d’[Athlétisme](skill/athletics) divise les dégâts par deux, et une [Prouesse](rule/raises) les annule.
    en: |-
      A fall deals {damage.0.dice}d{damage.0.sides}{+damage.0.add} [damage](rule/damage-effects) for every {damage.0.height.metres} metres, counted {damage.0.height.maxTimes} times at most.

      Into deep water, from up to {waterMetres} metres, an [Athletics](skill/athletics) roll halves the damage and a [raise](rule/raises) cancels it.
  reading:
    fr: Seules comptent les tranches complètes.
    en: Any height left over is not counted.
  unconfirmed:
    fr: Les dés n’ont été retrouvés que pour une édition antérieure, et la chute dans l’eau nulle part.
    en: The dice were found only for an earlier edition, and the fall into water nowhere.

- id: rule/fire
  name: { fr: Feu, en: Fire }
  chapter: hazards
  origin: swade
  aliases: [incendie, flammes, brûler, prendre feu, lave, fumée, burning, on fire, catch fire, flames, lava, smoke]
  figures: { catchesOn: 6, maxDice: 3 }
  damage:
    - { name: { fr: Contact, en: A touch }, dice: 1, sides: 6 }
    - { name: { fr: Feu de camp, en: Campfire }, dice: 2, sides: 6 }
    - { name: { fr: Lance-flammes, en: Flamethrower }, dice: 3, sides: 6 }
    - { name: { fr: Lave, en: Lava }, dice: 5, sides: 6 }
  tables:
    spread:
      roll: d6
      columns:
        from: { fr: d6, en: d6, upTo: to }
        name: { fr: Si vous brûlez, en: While you burn }
      rows:
        - { from: 1, to: 1, name: { fr: Le feu perd un dé, en: The fire loses a die } }
        - { from: 2, to: 5, name: { fr: Rien ne change, en: Nothing changes } }
        - { from: 6, to: 6, name: { fr: Le feu gagne un dé, en: The fire gains a die } }
  rolls:
    - trait: attribute/vigor
      circumstances: [resist-fatigue, environmental-hazard]
      plays: resist-fatigue
      name: { fr: Résister à la fumée, en: Resist smoke }
  cues:
    fr: enflammé cramer éteindre brasier vêtement brûlure
    en: ablaze blaze extinguish alight clothes scorch
  text:
    fr: |-
      Le feu fait des [dégâts](rule/damage-effects) à chaque round : {damage.0.dice}d{damage.0.sides} pour un contact, {damage.1.dice}d{damage.1.sides} pour un feu de camp, {damage.2.dice}d{damage.2.sides} pour un lance-flammes, {damage.3.dice}d{damage.3.sides} pour de la lave.

      - Ce qui est inflammable s’embrase sur un {catchesOn} au d6. Lancez ensuite sur la table à chaque tour ; ce feu ne dépasse pas {maxDice} dés.
      - Dans un lieu clos, la fumée impose un jet de [Vigueur](attribute/vigor) par round, sous peine d’un niveau de [Fatigue](rule/fatigue).
    en: |-
      Fire deals [damage](rule/damage-effects) each round: {damage.0.dice}d{damage.0.sides} for a touch, {damage.1.dice}d{damage.1.sides} for a campfire, {damage.2.dice}d{damage.2.sides} for a flamethrower, {damage.3.dice}d{damage.3.sides} for lava.

      - Anything flammable catches on a {catchesOn} on a d6. Then roll on the table each turn; that fire grows to {maxDice} dice at most.
      - Indoors, smoke calls for a [Vigor](attribute/vigor) roll each round, on pain of a level of [Fatigue](rule/fatigue).
  unconfirmed: &whole-rule { fr: Toute cette règle., en: The whole of this rule. }

- id: rule/drowning
  name: { fr: Apnée et noyade, en: Breath and drowning }
  chapter: hazards
  origin: swade
  aliases: [se noyer, retenir sa respiration, asphyxie, manque d’air, sous l’eau, drown, hold my breath, suffocation]
  figures: { breathRounds: 2, recoveryMinutes: &recovery 5, revive: &revive -2 }
  rolls: [{ trait: skill/healing, modifier: *revive, name: { fr: Ranimer, en: Revive } }]
  wearsOff: { minutes: *recovery, inTurn: true }
  cues:
    fr: couler inonder immergé étouffer suffoquer remplir lac
    en: sink flood submerged suffocate lake water
  text:
    fr: |-
      Vous retenez votre souffle pendant {breathRounds} rounds plus votre dé de [Vigueur](attribute/vigor), et moitié moins sans avoir pu inspirer. Ensuite, ou si vous [coulez](rule/climbing), vous prenez de la [Fatigue](rule/fatigue).

      - Hors de l’eau, un niveau disparaît toutes les {recoveryMinutes} minutes.
      - [En Incapacité](condition/incapacitated), vous mourez au bout d’autant de rounds que votre dé de Vigueur, à moins qu’un jet de [Soins](skill/healing) à {+revive} ne vous ranime.
    en: |-
      You hold your breath for {breathRounds} rounds plus your [Vigor](attribute/vigor) die, and half as long if unprepared. After that, or if you [go under](rule/climbing), you take [Fatigue](rule/fatigue).

      - Out of the water, one level goes every {recoveryMinutes} minutes.
      - Once [Incapacitated](condition/incapacitated), you die after as many rounds as your Vigor die, unless a [Healing](skill/healing) roll at {+revive} revives you.
  unconfirmed:
    fr: La durée de l’apnée n’a été retrouvée que pour une édition antérieure, et le reste nulle part.
    en: How long breath lasts was found only for an earlier edition, and the rest nowhere.

- id: rule/heat
  name: { fr: Chaleur, en: Heat }
  chapter: hazards
  origin: swade
  aliases: [canicule, coup de chaleur, insolation, traverser le désert, heatstroke, hot weather, cross the desert]
  figures: { degrees: 32, hours: 4, vigorSteps: -1 }
  tables:
    efforts:
      columns:
        name: { fr: Activité, en: Activity }
        add: &vigor { fr: Vigueur, en: Vigor, signed: true }
      rows: &efforts
        - { name: { fr: Normale, en: Normal }, add: 0 }
        - { name: { fr: Soutenue, en: Hard }, add: -1 }
        - { name: { fr: Extrême, en: Extreme }, add: -2 }
  rollModifiers: [*efforts]
  rolls:
    - &resist-climate
      trait: attribute/vigor
      circumstances: [resist-fatigue, environmental-hazard]
      plays: resist-fatigue
      name: &resist { fr: Résister, en: Resist }
  wearsOff: { once: relieved }
  cues:
    fr: soleil chaud dune brûlant fournaise cagnard
    en: sun scorching dune sweltering baking
  text:
    fr: |-
      À partir de {degrees} °C, lancez la [Vigueur](attribute/vigor) toutes les {hours} heures : un échec donne un niveau de [Fatigue](rule/fatigue), qui ne part qu’une fois au frais.

      Si elle vous met [en Incapacité](condition/incapacitated), c’est le coup de chaleur. Lancez encore la Vigueur : un échec lui retire {|vigorSteps} cran pour toujours, un [échec critique](rule/critical-failure) vous tue.
    en: |-
      From {degrees} °C, roll [Vigor](attribute/vigor) every {hours} hours: a failure gives a level of [Fatigue](rule/fatigue), which goes only once you cool down.

      If it leaves you [Incapacitated](condition/incapacitated), that is heatstroke. Roll Vigor again: a failure lowers it {|vigorSteps} step for good, and a [critical failure](rule/critical-failure) kills you.

- id: rule/cold
  name: { fr: Froid, en: Cold }
  chapter: hazards
  origin: swade
  aliases: [gel, hypothermie, blizzard, mourir de froid, freezing, hypothermia, frostbite]
  figures: { degrees: 0, hours: 4 }
  rolls: [*resist-climate]
  wearsOff: { once: relieved }
  cues:
    fr: Hoth tempête grelotter manteau polaire température
    en: Hoth snowstorm shiver coat arctic temperature
  text:
    fr: |-
      Sous {degrees} °C, lancez la [Vigueur](attribute/vigor) toutes les {hours} heures : un échec donne un niveau de [Fatigue](rule/fatigue). Le MJ ajoute un [malus](rule/situation) par grand froid ou en tenue légère.

      [En Incapacité](condition/incapacitated), vous devez réussir un jet de Vigueur chaque heure pour survivre.
    en: |-
      Below {degrees} °C, roll [Vigor](attribute/vigor) every {hours} hours: a failure gives a level of [Fatigue](rule/fatigue). The GM adds a [penalty](rule/situation) for deeper cold or light clothes.

      Once [Incapacitated](condition/incapacitated), you must pass a Vigor roll each hour to stay alive.
  unconfirmed: *whole-rule

- id: rule/hunger
  name: { fr: Faim, en: Hunger }
  chapter: hazards
  origin: swade
  aliases: [famine, sans manger, nourriture, rations, starvation, starving, without food]
  figures: { grams: 500, hours: 12, modifier: &hunger -2 }
  rolls:
    [
      {
        trait: attribute/vigor,
        circumstances: [resist-fatigue],
        plays: resist-fatigue,
        modifier: *hunger,
        name: *resist,
      },
    ]
  dice: 3d6
  wearsOff: { once: relieved }
  cues:
    fr: affamé jeûner provision repas ventre
    en: hungry meal supplies
  text:
    fr: |-
      Après un jour sans {grams} g de nourriture, lancez la [Vigueur](attribute/vigor) à {+modifier} toutes les {hours} heures : un échec donne un niveau de [Fatigue](rule/fatigue).

      [En Incapacité](condition/incapacitated), vous mourez en {dice} heures. La [Survie](skill/survival) permet de trouver à manger.
    en: |-
      After a day without {grams} g of food, roll [Vigor](attribute/vigor) at {+modifier} every {hours} hours: a failure gives a level of [Fatigue](rule/fatigue).

      Once [Incapacitated](condition/incapacitated), you die in {dice} hours. [Survival](skill/survival) can find food.
  unconfirmed:
    fr: Ces chiffres n’ont été retrouvés que pour une édition antérieure, où le malus ne frappe que sous la demi-ration.
    en: These figures were found only for an earlier edition, where the penalty applies only below half rations.

- id: rule/thirst
  name: { fr: Soif, en: Thirst }
  chapter: hazards
  origin: swade
  aliases: [déshydratation, sans boire, manque d’eau, dehydration, without water]
  figures: { litres: 2, hours: 8, modifier: &thirst -2 }
  rolls:
    [
      {
        trait: attribute/vigor,
        circumstances: [resist-fatigue],
        plays: resist-fatigue,
        modifier: *thirst,
        name: *resist,
      },
    ]
  dice: 2d6
  wearsOff: { once: relieved }
  cues:
    fr: gourde assoiffé
    en: canteen thirsty parched
  text:
    fr: |-
      Après un jour sans {litres} litres d’eau, lancez la [Vigueur](attribute/vigor) à {+modifier} toutes les {hours} heures : un échec donne un niveau de [Fatigue](rule/fatigue).

      [En Incapacité](condition/incapacitated), vous mourez en {dice} heures. La [Survie](skill/survival) permet de trouver à boire.
    en: |-
      After a day without {litres} litres of water, roll [Vigor](attribute/vigor) at {+modifier} every {hours} hours: a failure gives a level of [Fatigue](rule/fatigue).

      Once [Incapacitated](condition/incapacitated), you die in {dice} hours. [Survival](skill/survival) can find water.
  unconfirmed:
    fr: Toute cette règle. Une édition antérieure fait lancer toutes les 6 heures.
    en: The whole of this rule. An earlier edition has a roll every 6 hours.

- id: rule/sleep
  name: { fr: Manque de sommeil, en: Lack of sleep }
  chapter: hazards
  origin: swade
  aliases: [nuit blanche, sans dormir, rester éveillé, veiller, stay awake, sleep deprivation, all-nighter]
  figures: { needed: 6, hours: 12 }
  tables:
    vigils:
      columns:
        name: { fr: Jet, en: Roll }
        add: *vigor
      rows: &vigils
        - { name: { fr: Le premier, en: The first }, add: -2 }
        - { name: { fr: Les suivants, en: Later ones }, add: -4 }
  rollModifiers: [*vigils]
  rolls: [{ trait: attribute/vigor, circumstances: [resist-fatigue], plays: resist-fatigue, name: *resist }]
  dice: 2d10
  wearsOff: { once: asleep }
  cues:
    fr: insomnie debout somnoler
    en: sleepless drowsy insomnia
  text:
    fr: |-
      Il faut {needed} heures de sommeil par jour. À défaut, lancez la [Vigueur](attribute/vigor) toutes les {hours} heures, à {+tables.vigils.rows.0.add} puis à {+tables.vigils.rows.1.add} : un échec donne un niveau de [Fatigue](rule/fatigue).

      [En Incapacité](condition/incapacitated), vous vous endormez pour {dice} heures.
    en: |-
      You need {needed} hours of sleep a day. Without it, roll [Vigor](attribute/vigor) every {hours} hours, at {+tables.vigils.rows.0.add} and then at {+tables.vigils.rows.1.add}: a failure gives a level of [Fatigue](rule/fatigue).

      Once [Incapacitated](condition/incapacitated), you fall asleep for {dice} hours.
  unconfirmed: *whole-rule

- id: rule/poison
  name: { fr: Poison, en: Poison }
  chapter: hazards
  origin: swade
  aliases: [empoisonné, venin, toxine, gaz, antidote, morsure venimeuse, poisoned, venom, toxin, gas]
  tables:
    kinds:
      columns:
        name: { fr: Poison, en: Poison }
        effect: { fr: Sur un échec, en: On a failure }
      rows:
        - { name: { fr: Léger, en: Mild }, effect: { fr: Un niveau de Fatigue, en: A level of Fatigue } }
        - name: { fr: Soporifique, en: Knockout }
          effect: { fr: "Inconscient {dice} minutes", en: "Unconscious for {dice} minutes" }
        - name: { fr: Paralysant, en: Paralysing }
          effect:
            fr: "[Sonné](condition/stunned) {dice} rounds"
            en: "[Stunned](condition/stunned) for {dice} rounds"
        - name: { fr: Mortel, en: Lethal }
          effect:
            fr: "Sonné, une Blessure, et la mort en {dice} rounds"
            en: "Stunned, a Wound, and death in {dice} rounds"
  rolls:
    - {
        trait: attribute/vigor,
        circumstances: [resist-fatigue],
        plays: resist-fatigue,
        name: { fr: Poison léger, en: Mild poison },
      }
    - { trait: attribute/vigor, circumstances: [no-action], name: { fr: Autre poison, en: Other poison } }
    - { trait: skill/healing, name: { fr: Traiter, en: Treat } }
  dice: 2d6
  cues:
    fr: serpent mordu piqûre dard drogué toxique araignée fléchette
    en: snake bite bit sting dart drugged toxic spider spiked
  text:
    fr: |-
      Contre un poison, lancez la [Vigueur](attribute/vigor) avec le [modificateur](rule/situation) que donne sa virulence. Sur un échec, subissez l’effet de la table.

      - Une morsure ou un dard n’empoisonne que s’il laisse au moins [Secoué](condition/shaken).
      - Un jet de [Soins](skill/healing), avec le même modificateur, arrête le poison. Chaque soigneur n’a qu’un essai.
    en: |-
      Against poison, roll [Vigor](attribute/vigor) with the [modifier](rule/situation) for its strength. On a failure, suffer the effect in the table.

      - A bite or sting poisons only if it leaves you at least [Shaken](condition/shaken).
      - A [Healing](skill/healing) roll, with the same modifier, stops the poison. Each healer has one try.
  unconfirmed:
    fr: Les effets des poisons léger, soporifique et mortel, et le traitement.
    en: The effects of mild, knockout and lethal poison, and the treatment.

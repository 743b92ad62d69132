- id: rule/size
  name: { fr: Taille, en: Size }
  chapter: creation
  aliases: [corpulence, grand, petit, height, big, small]
  figures: { base: 0 }
  text:
    fr: |-
      La Taille vaut {base} pour un humain ; l’espèce, les Atouts et les Handicaps la font varier. Elle s’ajoute à la [Résistance](rule/toughness) et fixe l’[échelle](rule/scale).

      Quand une capacité change à la fois la Taille et la Résistance, il s’agit du même point : il ne compte qu’une fois.
    en: |-
      Size is {base} for a human; species, Edges and Hindrances move it. It adds to [Toughness](rule/toughness) and sets [Scale](rule/scale).

      When an ability changes both Size and Toughness, that is one and the same point: it counts once.

- id: rule/pace
  name: { fr: Allure, en: Pace }
  chapter: creation
  aliases: [vitesse, dé de course, cases par tour, speed, running die]
  figures: { base: 6, runningSides: 6, minimum: 1 }
  text:
    fr: |-
      L’Allure est le nombre de cases que l’on [parcourt](rule/movement) en un tour : {base} au départ, avec un d{runningSides} pour [courir](rule/running).

      L’espèce, les Atouts, les Handicaps, les [Blessures](rule/wounds) et la [charge](rule/load) la modifient, sans jamais la faire tomber sous {minimum}.
    en: |-
      Pace is how many squares you [move](rule/movement) in a turn: {base} to begin with, and a d{runningSides} for [running](rule/running).

      Species, Edges, Hindrances, [Wounds](rule/wounds) and [load](rule/load) change it, but never take it below {minimum}.
  reading:
    fr: Pour le dé de course, l’application compte d’abord les hausses, puis [Obèse](hindrance/obese), [Lent](hindrance/slow) et enfin [Âgé](hindrance/elderly).
    en: For the running die, the app counts increases first, then [Obese](hindrance/obese), [Slow](hindrance/slow) and lastly [Elderly](hindrance/elderly).

- id: rule/parry
  name: { fr: Parade, en: Parry }
  chapter: creation
  aliases: [parer, défense en mêlée, calcul de la parade, melee defence]
  figures: { base: 2 }
  cues:
    fr: toucher bloquer
    en: block
  text:
    fr: |-
      La Parade est le score à atteindre pour vous [toucher](rule/attacks) en mêlée : {base} plus la moitié du dé de [Combat](skill/fighting), plus les modificateurs. Sans cette compétence, la base reste à {base}.

      Au-delà du d12, on ajoute la moitié du bonus du dé, arrondie vers le bas : rien pour d12+1, un point pour d12+2.
    en: |-
      Parry is the number needed to [hit](rule/attacks) you in melee: {base} plus half your [Fighting](skill/fighting) die, plus modifiers. Without that skill, the base stays at {base}.

      Past d12, add half the die’s bonus, rounded down: nothing for d12+1, one point for d12+2.
  reading:
    fr: Le dé de Combat compte en entier, même avec une arme dont on n’a pas la [spécialisation](rule/specialisations).
    en: The Fighting die counts in full, even with a weapon whose [specialisation](rule/specialisations) you lack.

- id: rule/dodge
  name: { fr: Esquive (valeur), en: Dodge (score) }
  chapter: creation
  aliases: [difficulté du tir, défense à distance, ranged defence, ranged target number]
  figures: { base: 4 }
  cues:
    fr: blaster laser tir éviter
    en: blaster laser bolt shot avoid
  text:
    fr: |-
      L’Esquive est le score à atteindre pour vous [toucher](rule/attacks) à distance : {base}, plus les modificateurs.

      L’Atout [Esquive](edge/dodge) relève cette valeur ; le tireur ne retranche donc pas une seconde fois ce bonus de son jet.
    en: |-
      Dodge is the number needed to [hit](rule/attacks) you from a distance: {base}, plus modifiers.

      The [Dodge](edge/dodge) Edge raises this score, so the shooter does not also take that bonus off the roll.

- id: rule/toughness
  name: { fr: Résistance, en: Toughness }
  chapter: creation
  aliases: [armure, calcul de la résistance, protection, armour, armor]
  figures: { base: 2 }
  cues:
    fr: encaisser solide
    en: tough sturdy
  text:
    fr: |-
      La Résistance est le seuil que les [dégâts](rule/damage-effects) doivent atteindre pour vous affecter : {base} plus la moitié du dé de [Vigueur](attribute/vigor), plus la [Taille](rule/size), l’armure et les modificateurs.

      - La part de l’armure, déjà comprise dans le total, est notée entre parenthèses : c’est la seule que la [pénétration](rule/armour-piercing) entame.
      - Au-delà du d12, on ajoute la moitié du bonus du dé, arrondie vers le bas : rien pour d12+1, un point pour d12+2.
    en: |-
      Toughness is the number that [damage](rule/damage-effects) must reach to affect you: {base} plus half your [Vigor](attribute/vigor) die, plus [Size](rule/size), armour and modifiers.

      - The armour’s share, already in the total, is written in brackets: it is all that [armour piercing](rule/armour-piercing) can remove.
      - Past d12, add half the die’s bonus, rounded down: nothing for d12+1, one point for d12+2.

- id: rule/load
  name: { fr: Encombrement, en: Load limit }
  chapter: gear
  aliases: [charge, poids, porter, soulever, encombré, surcharge, encumbrance, encumbered, weight, carry, lift]
  universal: true
  figures: { perStep: 10 }
  circumstances:
    - { id: encumbered, name: { fr: Encombré, en: Encumbered }, scope: automatic }
  effects:
    - { type: stat, stat: pace, add: -2, when: [encumbered] }
    - { type: stat, stat: running, add: -2, when: [encumbered] }
    - { type: roll, on: [attribute/agility, linked/agility], add: -2, when: [encumbered] }
    - { type: roll, on: [attribute/vigor], add: -2, when: [encumbered, resist-fatigue] }
  cues:
    fr: sac lourd transporter trimballer chargé butin ralentir kilo traîner
    en: backpack bag heavy haul loot slow kilo drag lug
  text:
    fr: |-
      On porte sans gêne {perStep} kg avec un d4 en [Force](attribute/strength), et {perStep} kg de plus par cran, y compris après le d12. Au-dessus de cette limite, on est encombré.

      - Encombré : {+effects.0.add} en [Allure](rule/pace), {+effects.1.add} au jet de [course](rule/running), {+effects.2.add} en Agilité et aux compétences liées, {+effects.3.add} en Vigueur contre la [Fatigue](rule/fatigue).
      - Au triple de la limite, on ne bouge presque plus ; le quadruple est le plus que l’on puisse soulever.
    en: |-
      You carry {perStep} kg with ease at [Strength](attribute/strength) d4, and {perStep} kg more per step, past d12 too. Above that limit you are encumbered.

      - Encumbered: {+effects.0.add} [Pace](rule/pace), {+effects.1.add} to the [running](rule/running) roll, {+effects.2.add} to Agility and its skills, {+effects.3.add} to Vigor against [Fatigue](rule/fatigue).
      - At triple the limit you can hardly move; quadruple is as much as you can lift.
  reading:
    fr: >-
      La conversion ne donne que les limites, jusqu’au d12. Le reste vient de SWADE.
    en: >-
      The conversion gives only the limits, up to d12. The rest comes from SWADE.
  unconfirmed:
    fr: >-
      Ce qui arrive au triple et au quadruple de la limite.
    en: >-
      What happens at triple and quadruple the limit.

- id: rule/minimum-strength
  name: { fr: Force minimum, en: Minimum Strength }
  chapter: gear
  origin: swade
  aliases: [force minimale, for min, arme trop lourde, armure trop lourde, min str, too heavy]
  figures: { perStep: -1 }
  circumstances:
    - { id: too-weak, name: { fr: Force insuffisante, en: Too weak }, scope: automatic }
  cues:
    fr: faible costaud manier
    en: weak strong wield
  text:
    fr: |-
      Certains objets exigent un dé de [Force](attribute/strength). Chaque cran qui manque donne {+perStep} à leur usage.

      - Armure : le malus touche l’Agilité, les compétences liées et l’[Allure](rule/pace).
      - Arme à distance : il touche le jet d’attaque.
      - Arme de mêlée : à la place, son dé de [dégâts](rule/damage) ne dépasse pas le dé de Force.
    en: |-
      Some items call for a [Strength](attribute/strength) die. Each step that you lack gives {+perStep} when using them.

      - Armour: the penalty falls on Agility, its skills and [Pace](rule/pace).
      - Ranged weapon: it falls on the attack roll.
      - Melee weapon: instead, its [damage](rule/damage) die is no larger than your Strength die.
  unconfirmed:
    fr: >-
      Cette règle n’a été retrouvée qu’en partie.
    en: >-
      This rule was found only in part.

- id: rule/gear
  name: { fr: Équipement, en: Gear }
  chapter: gear
  origin: app
  aliases: [matériel, armes, armures, blaster, prix, acheter, inventaire, equipment, weapons, prices, buy, inventory]
  tool: /sheet
  text:
    fr: |-
      La conversion n’a pas de liste d’équipement : ni prix, ni poids, ni dégâts, pas même pour le [sabre laser](rule/lightsaber). Chacun saisit sur sa fiche les objets convenus avec le MJ.

      Une arme a des [dégâts](rule/damage), une [PA](rule/armour-piercing), une [portée](rule/range), une [cadence de tir](rule/rate-of-fire) et parfois une [Force minimum](rule/minimum-strength) ; une armure s’ajoute à la [Résistance](rule/toughness). Le poids compte dans l’[Encombrement](rule/load) et le prix se paie sur le [pécule](rule/funds). Les exemples proposés sont ceux de l’application, et se modifient librement.
    en: |-
      The conversion has no gear list: no prices, weights or damage, not even for the [lightsaber](rule/lightsaber). Enter on your sheet the items agreed with the GM.

      A weapon has [damage](rule/damage), [AP](rule/armour-piercing), a [range](rule/range), a [rate of fire](rule/rate-of-fire) and sometimes a [minimum Strength](rule/minimum-strength); armour adds to [Toughness](rule/toughness). Weight counts toward your [load](rule/load) and the price comes out of your [funds](rule/funds). The samples on offer are the app’s own, and yours to edit.

- id: rule/reloading
  name: { fr: Recharger, en: Reloading }
  chapter: combat
  origin: swade
  aliases: [rechargement, changer de chargeur, cellule d’énergie, arme vide, reload, out of ammo, power pack, magazine]
  figures: { actions: 1 }
  rolls:
    - { trait: attribute/agility, circumstances: [running], name: { fr: Recharger en courant, en: Reload at a run } }
  cues:
    fr: sec munition batterie cartouche
    en: dry empty clip cell battery
  text:
    fr: |-
      Mettre un chargeur, une cellule ou une seule cartouche prend {actions} action. Tirer dans le même tour fait donc des [actions multiples](rule/multi-action).

      - Une arme marquée « Rechargement X » demande X actions.
      - Encocher une flèche ou garnir une fronde est gratuit, une fois par action.
      - Si vous [courez](rule/running), il faut réussir un jet d’[Agilité](attribute/agility), avec le {+rule/running#effects.0.add} de la course, sans quoi l’action est perdue.
    en: |-
      Putting in a magazine, a power pack or a single round takes {actions} action. Firing on the same turn therefore makes a [multi-action](rule/multi-action).

      - A weapon marked “Reload X” takes X actions.
      - Nocking an arrow or loading a sling is free, once per action.
      - If you [run](rule/running), you must pass an [Agility](attribute/agility) roll, with the {+rule/running#effects.0.add} for running, or the action is wasted.

- id: rule/suppressive-fire
  name: { fr: Tir de suppression, en: Suppressive fire }
  chapter: combat
  origin: swade
  aliases: [tir de couverture, tir de barrage, arroser une zone, covering fire, suppression, pin them down, spray]
  figures: { shotsMultiplier: 3, dice: 1 }
  rolls:
    - { trait: skill/shooting, circumstances: [attack, recoil], name: { fr: Suppression, en: Suppress } }
  cues:
    fr: canarder clouer baisser couvrir empêcher
    en: suppress heads hose barrage
  text:
    fr: |-
      Arrosez un [gabarit](rule/templates) moyen : lancez {dice} dé de [Tir](skill/shooting), avec le dé Joker et toujours le [recul](rule/recoil), comme si vous visiez son centre. Comparez ce total à chaque cible, selon son propre [couvert](rule/cover) et ses défenses.

      - **Succès** : elle est [Distraite](condition/distracted).
      - **[Prouesse](rule/raises)** : elle est aussi touchée, sans dé de dégâts en plus.
      - Vous ne touchez pas plus de cibles que la [cadence](rule/rate-of-fire) employée, et choisissez lesquelles.
      - Il en coûte {shotsMultiplier} fois les munitions de cette cadence. L’arme doit tirer au moins aussi vite qu’un revolver.
    en: |-
      Spray a Medium [template](rule/templates): roll {dice} [Shooting](skill/shooting) die, with the Wild Die and always with [recoil](rule/recoil), as if at its centre. Compare that total with each target, given their own [cover](rule/cover) and defences.

      - **Success**: they are [Distracted](condition/distracted).
      - **[Raise](rule/raises)**: they are hit as well, with no bonus damage die.
      - You hit no more targets than the [rate of fire](rule/rate-of-fire) used, and choose which.
      - It uses {shotsMultiplier} times the shots of that rate. The weapon must fire at least as fast as a revolver.

- id: rule/firing-into-melee
  name: { fr: Tir dans la mêlée, en: Firing into melee }
  chapter: combat
  origin: swade
  aliases:
    [
      tirer dans le tas,
      toucher un allié,
      balle perdue,
      victime innocente,
      tir fratricide,
      innocent bystanders,
      friendly fire,
      stray shot,
      hit an ally,
    ]
  figures: { strayAtMost: 1, sprayStrayAtMost: 2, sprayFromRate: 2 }
  cues:
    fr: risque accident engagé foule erreur
    en: risk accident crowd brawl mistake
  text:
    fr: |-
      Tirer sur quelqu’un au milieu d’autres n’a pas de malus propre, mais un tir raté peut se perdre. Chaque dé de [Tir](skill/shooting) qui montre {strayAtMost} touche au hasard une personne voisine de la cible ou placée sur la trajectoire.

      - À une [cadence](rule/rate-of-fire) de {sprayFromRate} ou plus, ou avec une arme à dispersion, c’est chaque dé à {sprayStrayAtMost} ou moins.
      - Le [dé Joker](rule/wild-die) ne touche jamais un tiers. Sur un tir unique, il faut qu’il ait raté lui aussi.
      - Le MJ n’applique cette règle que si la scène s’y prête.

      Si c’est vous qui êtes au contact, voyez le [tir au corps à corps](rule/shooting-in-melee).
    en: |-
      Shooting at someone among others has no penalty of its own, but a miss may go astray. Each [Shooting](skill/shooting) die that shows {strayAtMost} hits someone at random, beside the target or in the line of fire.

      - At a [rate of fire](rule/rate-of-fire) of {sprayFromRate} or more, or with a shotgun, it is each die of {sprayStrayAtMost} or less.
      - The [Wild Die](rule/wild-die) never hits a bystander. On a single shot, it must have missed as well.
      - The GM uses this rule only when it suits the scene.

      If you are the one engaged, see [shooting at close quarters](rule/shooting-in-melee).

- id: rule/shooting-in-melee
  name: { fr: Tir au corps à corps, en: Shooting at close quarters }
  chapter: combat
  origin: swade
  aliases:
    [tirer au contact, à bout portant, blaster en mêlée, point blank, shoot while engaged, ranged weapon in melee]
  cues:
    fr: collé adjacent nez près
    en: adjacent face close next
  text:
    fr: |-
      Avec un ennemi à votre contact, vous ne pouvez tirer qu’avec une arme à une main, ou un pouvoir. Pour le toucher, il faut atteindre sa [Parade](rule/parry), et non son Esquive.

      Si vous visez quelqu’un de plus éloigné, vous devenez [Vulnérable](condition/vulnerable).
    en: |-
      With a foe adjacent to you, you can fire only a one-handed weapon, or a power. To hit them you must reach their [Parry](rule/parry), not their Dodge.

      If you aim at someone further off, you become [Vulnerable](condition/vulnerable).

- id: rule/stun-weapons
  name: { fr: Armes paralysantes, en: Stun weapons }
  chapter: gear
  origin: app
  aliases: [mode paralysant, tir paralysant, set for stun, stun setting]
  figures: { afterRaise: &after-raise -2 }
  rolls:
    - { trait: attribute/vigor, name: { fr: Résister, en: Resist } }
    - { trait: attribute/vigor, modifier: *after-raise, name: { fr: Après une Prouesse, en: After a raise } }
  text:
    fr: |-
      Une arme paralysante ne fait pas de dégâts. Qui est touché réussit un jet de [Vigueur](attribute/vigor), à {+afterRaise} si l’attaque a obtenu une [Prouesse](rule/raises), ou se retrouve [Sonné](condition/stunned).

      Chaque touche demande son jet, qui n’est pas une action. L’armure n’y change rien, et un droïde y est sensible comme les autres.

      Si le MJ accorde ce réglage à un blaster, cochez « Paralysant » en modifiant l’arme, puis décochez-le pour retrouver ses dégâts.
    en: |-
      A stun weapon deals no damage. Whoever it hits passes a [Vigor](attribute/vigor) roll, at {+afterRaise} if the attack got a [raise](rule/raises), or is [Stunned](condition/stunned).

      Each hit calls for its own roll, which is not an action. Armour makes no difference, and a droid feels it like anyone else.

      If the GM allows a blaster that setting, edit the weapon and tick “Stun”, then untick it to get its damage back.

- id: edge/force-sensitive
  name: { fr: Sensible à la Force, en: Force Sensitive }
  chapter: edges
  category: force-sensitivity
  aliases: [Sensible à la Force (Maîtrise de la Force), Arcanes, Arcane Background, utilisateur de la Force, Force user]
  requires: [{ rank: novice }, { status: wild-card }, { has: edge/danger-sense }, { status: creation-or-gm }]
  excludes: [hindrance/forsaken-by-the-force]
  choice: { of: domain }
  effects:
    - { type: capability, capability: force }
    - { type: point, gain: force, from: hero }
  tool: /force
  text:
    fr: |-
      Vous maniez les pouvoirs génériques d’un [Domaine](rule/domains) de votre choix, grâce à [Maîtrise de la Force](skill/force-mastery), qui débute à d{rule/unskilled#sides}{+rule/unskilled#modifier}. Un de vos [points](rule/points) de Héros devient un point de Force.

      [Activer un pouvoir](rule/activation) prend une action : une [carte](rule/dissonance-card) doit d’abord dépasser son [seuil](rule/threshold), puis vous lancez Maîtrise de la Force à {+rule/activation#perRank} par Rang du pouvoir. Votre état, les [actions multiples](rule/multi-action), la [Dissonance](rule/dissonance) et les [pouvoirs maintenus](rule/maintaining) pèsent aussi sur ce jet.

      - Jet raté : l’action est dépensée pour rien.
      - Double 1 : c’est en outre un [Contrecoup](rule/backlash), qui vous laisse [Secoué](condition/shaken) et met fin à vos pouvoirs actifs.
      - Total de {rule/activation#fatigueAtMost} ou moins : ajoutez un niveau de [Fatigue](rule/fatigue).

      Un seul point de [Côté Obscur](rule/dark-side) vous ferme les [pouvoirs lumineux](rule/light-and-dark), et chaque pouvoir obscur employé vous en vaut un.
    en: |-
      You wield the generic powers of one [Domain](rule/domains) of your choice through [Force Mastery](skill/force-mastery), which starts at d{rule/unskilled#sides}{+rule/unskilled#modifier}. One of your Hero [points](rule/points) becomes a Force point.

      [Activating a power](rule/activation) takes an action: a [card](rule/dissonance-card) must first exceed its [threshold](rule/threshold), then you roll Force Mastery at {+rule/activation#perRank} per Rank of the power. Your condition, [multi-actions](rule/multi-action), [Dissonance](rule/dissonance) and [maintained powers](rule/maintaining) also weigh on that roll.

      - Failed roll: the action is spent for nothing.
      - Double 1: it is also a [Backlash](rule/backlash), which leaves you [Shaken](condition/shaken) and ends your active powers.
      - Total of {rule/activation#fatigueAtMost} or less: add a level of [Fatigue](rule/fatigue).

      A single [Dark Side](rule/dark-side) point shuts you out of [light powers](rule/light-and-dark), and every dark power you use earns you one.
  reading:
    fr: >-
      Maîtrise de la Force est traitée en compétence ordinaire, qu’un point porte à d4. Un pouvoir Novice compte déjà pour un Rang de malus (option de table). Sans point de Héros à convertir, l’Atout se prend quand même, sans point de Force.
    en: >-
      Force Mastery is treated as an ordinary skill, which one point brings to d4. A Novice power already counts as one Rank of penalty (table option). With no Hero point to convert, the Edge is still taken, without the Force point.

- id: edge/padawan
  name: { fr: Padawan, en: Padawan }
  chapter: edges
  category: force-sensitivity
  aliases: [apprenti Jedi, Jedi apprentice]
  requires:
    - { rank: seasoned }
    - { has: edge/force-sensitive }
    - { trait: skill/force-lore, die: d6, specialisations: [jedi-order] }
    - { trait: skill/force-mastery, die: d6 }
    - { darkSide: none }
    - { status: gm-approval }
  excludes: [edge/sith-apprentice]
  effects:
    - { type: stat, stat: threshold, add: -1 }
    - { type: roll, on: [skill/force-mastery], add: 1 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 1 }
    - { type: capability, capability: no-dark-powers }
    - { type: grant, id: hindrance/code-of-honor, variant: major, detail: { fr: Code Jedi, en: Jedi Code } }
  text:
    fr: |-
      Premier degré de l’Ordre Jedi : {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs, et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      Vous suivez désormais le [Code Jedi](rule/jedi-code), un [Code d’honneur](hindrance/code-of-honor) Majeur qui ne rapporte aucun point. Les [pouvoirs lumineux](rule/light-and-dark) vous sont ouverts, les obscurs interdits.
    en: |-
      The first step in the Jedi Order: {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers, and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      You now follow the [Jedi Code](rule/jedi-code), a Major [Code of Honor](hindrance/code-of-honor) that earns no points. [Light powers](rule/light-and-dark) are open to you and dark ones forbidden.
  reading:
    fr: >-
      Un Padawan qui gagne un point de Côté Obscur garde ses bonus, mais perd l’accès aux pouvoirs lumineux. On ne peut pas appartenir aux deux ordres.
    en: >-
      A Padawan who gains a Dark Side point keeps these bonuses but loses access to light powers. Nobody can belong to both orders.

- id: edge/sith-apprentice
  name: { fr: Apprenti Sith, en: Sith Apprentice }
  chapter: edges
  category: force-sensitivity
  requires:
    - { rank: seasoned }
    - { has: edge/force-sensitive }
    - { trait: skill/force-lore, die: d6, specialisations: [sith-order] }
    - { trait: skill/force-mastery, die: d6 }
    - { status: npc }
  effects:
    - { type: stat, stat: threshold, add: -1 }
    - { type: roll, on: [skill/force-mastery], add: 1 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 1 }
    - { type: capability, capability: no-light-powers }
    - { type: grant, id: hindrance/code-of-honor, variant: major, detail: { fr: Code Sith, en: Sith Code } }
    - { type: point, gain: darkSide }
  text:
    fr: |-
      Premier degré de l’Ordre Sith : {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs, et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      L’initiation vous marque d’un point de [Côté Obscur](rule/dark-side) et vous soumet au [Code Sith](rule/sith-code), un [Code d’honneur](hindrance/code-of-honor) Majeur qui ne rapporte aucun point. Les [pouvoirs obscurs](rule/light-and-dark) vous sont ouverts, les lumineux interdits.
    en: |-
      The first step in the Sith Order: {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers, and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      Initiation marks you with a [Dark Side](rule/dark-side) point and binds you to the [Sith Code](rule/sith-code), a Major [Code of Honor](hindrance/code-of-honor) that earns no points. [Dark powers](rule/light-and-dark) are open to you and light ones forbidden.

- id: edge/jedi-knight
  name: { fr: Chevalier Jedi, en: Jedi Knight }
  chapter: edges
  category: force-sensitivity
  replaces: edge/padawan
  requires:
    - { rank: veteran }
    - { has: edge/padawan }
    - { trait: skill/force-lore, die: d8, specialisations: [jedi-order] }
    - { trait: skill/force-mastery, die: d8 }
    - { status: gm-approval }
  effects:
    - { type: stat, stat: threshold, add: -2 }
    - { type: roll, on: [skill/force-mastery], add: 2 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 2 }
    - { type: capability, capability: no-dark-powers }
    - { type: grant, id: hindrance/vow, variant: major, detail: { fr: Ordre Jedi, en: Jedi Order } }
  text:
    fr: |-
      Vos acquis de [Padawan](edge/padawan) montent, en tout, à {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      Un [Serment](hindrance/vow) Majeur vous lie à l’Ordre Jedi, sans rapporter de point. Les [pouvoirs obscurs](rule/light-and-dark) restent interdits.
    en: |-
      Your [Padawan](edge/padawan) benefits rise, in all, to {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      A Major [Vow](hindrance/vow) ties you to the Jedi Order and earns no points. [Dark powers](rule/light-and-dark) remain forbidden.

- id: edge/sith
  name: { fr: Sith, en: Sith }
  chapter: edges
  category: force-sensitivity
  aliases: [guerrier Sith, Sith warrior]
  replaces: edge/sith-apprentice
  requires:
    - { rank: veteran }
    - { has: edge/sith-apprentice }
    - { trait: skill/force-lore, die: d8, specialisations: [sith-order] }
    - { trait: skill/force-mastery, die: d8 }
    - { status: gm-approval }
  effects:
    - { type: stat, stat: threshold, add: -2 }
    - { type: roll, on: [skill/force-mastery], add: 2 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 2 }
    - { type: capability, capability: no-light-powers }
    - { type: grant, id: hindrance/vow, variant: major, detail: { fr: Ordre Sith, en: Sith Order } }
    - { type: point, gain: darkSide }
  text:
    fr: |-
      Vos acquis d’[Apprenti Sith](edge/sith-apprentice) montent, en tout, à {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      Ce degré vous vaut un point de [Côté Obscur](rule/dark-side) de plus, et un [Serment](hindrance/vow) Majeur envers l’Ordre Sith qui ne rapporte rien. Les [pouvoirs lumineux](rule/light-and-dark) restent interdits.
    en: |-
      Your [Sith Apprentice](edge/sith-apprentice) benefits rise, in all, to {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      This step brings one more [Dark Side](rule/dark-side) point, and a Major [Vow](hindrance/vow) to the Sith Order that earns nothing. [Light powers](rule/light-and-dark) remain forbidden.

- id: edge/jedi-master
  name: { fr: Maître Jedi, en: Jedi Master }
  chapter: edges
  category: force-sensitivity
  replaces: edge/jedi-knight
  requires:
    - { rank: legendary }
    - { has: edge/jedi-knight }
    - { trait: skill/force-lore, die: d12, specialisations: [jedi-order] }
    - { trait: skill/force-mastery, die: d12 }
    - { status: gm-approval }
  effects:
    - { type: stat, stat: threshold, add: -3 }
    - { type: roll, on: [skill/force-mastery], add: 3 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 3 }
    - { type: capability, capability: no-dark-powers }
    - { type: grant, id: hindrance/enemy, variant: major, detail: { fr: Ordre Sith, en: Sith Order } }
  text:
    fr: |-
      Vos acquis de [Chevalier Jedi](edge/jedi-knight) montent, en tout, à {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      L’Ordre Sith devient votre [Ennemi](hindrance/enemy) Majeur, sans rapporter de point. Les [pouvoirs obscurs](rule/light-and-dark) restent interdits.
    en: |-
      Your [Jedi Knight](edge/jedi-knight) benefits rise, in all, to {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      The Sith Order becomes your Major [Enemy](hindrance/enemy), which earns no points. [Dark powers](rule/light-and-dark) remain forbidden.

- id: edge/sith-master
  name: { fr: Maître Sith, en: Sith Master }
  chapter: edges
  category: force-sensitivity
  aliases: [seigneur Sith, Sith Lord]
  replaces: edge/sith
  requires:
    - { rank: legendary }
    - { has: edge/sith }
    - { trait: skill/force-lore, die: d12, specialisations: [sith-order] }
    - { trait: skill/force-mastery, die: d12 }
  effects:
    - { type: stat, stat: threshold, add: -3 }
    - { type: roll, on: [skill/force-mastery], add: 3 }
    - { type: roll, on: [attribute/spirit], when: [resist-power], add: 3 }
    - { type: capability, capability: no-light-powers }
    - { type: grant, id: hindrance/enemy, variant: major, detail: { fr: Ordre Jedi, en: Jedi Order } }
    - { type: point, gain: darkSide }
  text:
    fr: |-
      Vos acquis de [Sith](edge/sith) montent, en tout, à {+effects.1.add} en [Maîtrise de la Force](skill/force-mastery), {+effects.2.add} en [Âme](attribute/spirit) contre les pouvoirs et {+effects.0.add} au [seuil de Dissonance](rule/threshold).

      Ce degré vous vaut encore un point de [Côté Obscur](rule/dark-side), et fait de l’Ordre Jedi votre [Ennemi](hindrance/enemy) Majeur, qui ne rapporte rien. Les [pouvoirs lumineux](rule/light-and-dark) restent interdits.
    en: |-
      Your [Sith](edge/sith) benefits rise, in all, to {+effects.1.add} to [Force Mastery](skill/force-mastery), {+effects.2.add} to [Spirit](attribute/spirit) against powers and {+effects.0.add} to your [Dissonance threshold](rule/threshold).

      This step brings yet another [Dark Side](rule/dark-side) point and makes the Jedi Order your Major [Enemy](hindrance/enemy), which earns nothing. [Light powers](rule/light-and-dark) remain forbidden.

- id: edge/new-domain
  name: { fr: Nouveau domaine, en: New Domain }
  chapter: edges
  category: force-sensitivity
  aliases: [apprendre un domaine, learn a domain]
  requires: [{ rank: seasoned }, { has: edge/force-sensitive }]
  choice: { of: domain }
  repeat: once-per-rank
  maxTimes: 4
  text:
    fr: >-
      Ajoutez à votre répertoire les [pouvoirs](rule/powers) génériques d’un [Domaine](rule/domains) que vous ne connaissiez pas. Une prise par [Rang](rule/ranks), d’Aguerri à Légendaire, soit {maxTimes} au plus.
    en: >-
      Add the generic [powers](rule/powers) of a [Domain](rule/domains) you did not know to your repertoire. One pick per [Rank](rule/ranks) from Seasoned to Legendary, so {maxTimes} at most.

- id: edge/advanced-domain
  name: { fr: Domaine avancé, en: Advanced Domain }
  chapter: edges
  category: force-sensitivity
  aliases: [pouvoirs avancés, advanced powers]
  requires: [{ chosen: known }]
  choice: { of: domain }
  repeat: per-choice
  effects: [{ type: capability, capability: advanced-domain }]
  text:
    fr: |-
      Approfondissez un de vos [Domaines](rule/domains) : ses pouvoirs avancés vous sont ouverts, mais l’application n’en a aucun modèle.

      Les règles ne donnent pas la liste de ces [pouvoirs](rule/powers) ; convenez-en avec le MJ.
    en: |-
      Go deeper into one of your [Domains](rule/domains): its advanced powers are open to you, though the app has no preset for any.

      The rules do not list these [powers](rule/powers); agree on them with the GM.
  reading:
    fr: Faute de Rang indiqué, l’Atout est accessible dès Novice, une fois par Domaine.
    en: As no Rank is given, the Edge is open from Novice, once per Domain.

- id: edge/new-powers
  name: { fr: Nouveaux pouvoirs, en: New Powers }
  chapter: edges
  category: force-sensitivity
  aliases: [apprendre un pouvoir, learn a power]
  requires: [{ has: edge/advanced-domain }]
  repeat: freely
  figures: { powers: 3 }
  effects: [{ type: capability, capability: extra-powers }]
  text:
    fr: |-
      Apprenez {powers} [pouvoirs](rule/powers) de plus, à répartir librement entre vos [Domaines avancés](edge/advanced-domain).

      Les règles n’en donnent pas la liste ; convenez-en avec le MJ.
    en: |-
      Learn {powers} more [powers](rule/powers), spread as you like among your [Advanced Domains](edge/advanced-domain).

      The rules do not list them; agree on them with the GM.
  reading:
    fr: >-
      Ces pouvoirs forment un troisième palier, après les génériques et les avancés. L’Atout est accessible dès Novice et peut être repris.
    en: >-
      These powers form a third tier, after the generic and advanced ones. The Edge is open from Novice and may be taken again.

- id: edge/acrobat
  name: { fr: Acrobate, en: Acrobat }
  chapter: edges
  category: professional
  aliases: [équilibre, balance]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }, { trait: skill/athletics, die: d8 }]
  effects: [{ type: reroll, on: ["skill/athletics:acrobatics", "skill/athletics:grappling"] }]
  text:
    fr: |-
      Une [relance](rule/rerolls) gratuite en [Athlétisme](skill/athletics) pour l’Acrobatie, équilibre compris, et l’[Empoignade](rule/grappling).

      Elle ne sert ni en Escalade, ni en Natation, ni au Lancer, ni pour [interrompre](rule/hold) quelqu’un.
    en: |-
      One free [reroll](rule/rerolls) on [Athletics](skill/athletics) for Acrobatics, balance included, and [Grappling](rule/grappling).

      It is no use for Climbing, Swimming, Throwing or [interrupting](rule/hold) someone.

- id: edge/combat-acrobat
  name: { fr: Acrobate de combat, en: Combat Acrobat }
  chapter: edges
  category: professional
  requires: [{ rank: seasoned }, { has: edge/acrobat }]
  circumstances: [{ id: no-room-to-move, name: { fr: À l’étroit, en: No room to move }, scope: stance }]
  effects:
    - { type: stat, stat: parry, add: 1, unless: [surprised, no-room-to-move, encumbered, too-weak] }
    - { type: stat, stat: dodge, add: 1, unless: [surprised, no-room-to-move, encumbered, too-weak] }
  text:
    fr: >-
      Vous êtes plus dur à toucher : {+effects.0.add} en [Parade](rule/parry) et {+effects.1.add} en [Esquive](rule/dodge). L’avantage tombe face à une attaque que vous n’avez pas vue venir, si la place manque, ou sous un malus d’[Encombrement](rule/load) ou de [Force minimum](rule/minimum-strength).
    en: >-
      You are harder to hit: {+effects.0.add} [Parry](rule/parry) and {+effects.1.add} [Dodge](rule/dodge). The benefit is lost against an attack that you did not see coming, when you lack room, or under a [load](rule/load) or [minimum Strength](rule/minimum-strength) penalty.
  reading:
    fr: La règle donne un malus à l’attaquant. La fiche le compte dans vos défenses ; ne l’appliquez pas deux fois.
    en: The rule gives the attacker a penalty. The sheet counts it in your defences, so do not apply it twice.

- id: edge/ace-driver
  name: { fr: As du volant, en: Ace Driver }
  chapter: edges
  category: professional
  aliases: [conducteur, Ace]
  requires: [{ rank: novice }, { trait: skill/driving, die: d8 }]
  effects:
    - { type: ignore, on: [skill/driving], points: 2 }
    - { type: capability, capability: vehicle-soak }
  rolls: [{ trait: skill/driving }]
  text:
    fr: |-
      Vos malus en [Conduite](skill/driving) sont réduits de {effects.0.points} points, et vos jetons peuvent faire [encaisser](rule/soak) le [véhicule](rule/vehicles) que vous conduisez.

      Cet Encaissement se jette en Conduite, dans la spécialisation de l’engin, et non en Vigueur : une Blessure de moins pour le succès, une autre par Prouesse.
    en: |-
      Your [Driving](skill/driving) penalties shrink by {effects.0.points} points, and your tokens can [Soak](rule/soak) for the [vehicle](rule/vehicles) that you are driving.

      That Soak uses Driving, in the vehicle’s specialisation, rather than Vigor: one Wound fewer for the success, and another per raise.
  reading:
    fr: Tous les malus comptent, Blessures et spécialisation manquante comprises. L’Atout ne donne jamais de bonus net.
    en: Every penalty counts, including Wounds and a missing specialisation. The Edge never gives a net bonus.

- id: edge/assassin
  name: { fr: Assassin, en: Assassin }
  chapter: edges
  category: professional
  requires:
    - { rank: novice }
    - { trait: attribute/agility, die: d8 }
    - { trait: skill/fighting, die: d6 }
    - { trait: skill/stealth, die: d8 }
  effects:
    - { type: damage, on: [any], when: [vulnerable-target], add: 2 }
    - { type: damage, on: [any], when: [the-drop], unless: [vulnerable-target], add: 2 }
  text:
    fr: >-
      {+effects.0.add} aux [dégâts](rule/damage) sur une [Attaque surprise](rule/the-drop) ou contre un adversaire [Vulnérable](condition/vulnerable). Réunir les deux ne double pas le bonus.
    en: >-
      {+effects.0.add} [damage](rule/damage) with [the Drop](rule/the-drop) or against a [Vulnerable](condition/vulnerable) foe. Having both does not double the bonus.

- id: edge/gunner
  name: { fr: Canonnier, en: Gunner }
  chapter: edges
  category: professional
  aliases: [artilleur, tirer en pilotant, shoot while piloting]
  requires:
    - { rank: novice }
    - anyOf: [{ trait: skill/piloting, die: d6 }, { trait: skill/driving, die: d6 }]
    - { trait: skill/gunnery, die: d8 }
  circumstances: [{ id: firing-at-the-controls, name: { fr: Tir aux commandes, en: Firing at the controls } }]
  effects:
    - type: ignore
      on: [skill/gunnery, skill/piloting, skill/driving]
      when: [firing-at-the-controls]
      sources: [rule/multi-action]
      points: 2
  text:
    fr: |-
      Aux commandes d’un véhicule, un tir d’[Artillerie](skill/gunnery) s’ajoute à la manœuvre sans malus d’[actions multiples](rule/multi-action).

      Il faut avoir la spécialisation de l’engin, à d6 ou plus en [Pilotage](skill/piloting) ou en [Conduite](skill/driving). Une tourelle n’est utilisable depuis les commandes que si elle y est asservie.
    en: |-
      At the controls of a vehicle, you add one [Gunnery](skill/gunnery) shot to the manoeuvre with no [multi-action](rule/multi-action) penalty.

      You need the vehicle’s specialisation, at d6 or better in [Piloting](skill/piloting) or [Driving](skill/driving). A turret can be fired from the controls only if it is slaved to them.

- id: edge/bounty-hunter
  name: { fr: Chasseur de primes, en: Bounty Hunter }
  chapter: edges
  category: professional
  aliases: [traque, traquer]
  requires: [{ rank: novice }, { trait: skill/intimidation, die: d6 }, { has: edge/streetwise }]
  circumstances:
    - { id: tracking-quarry, name: { fr: Traque d’une cible, en: Tracking a quarry } }
    - { id: arrest-test-won, name: { fr: Interpellation réussie, en: Arrest Test won } }
  effects:
    - type: roll
      on: [skill/intimidation, "skill/computers:data-research", skill/persuasion]
      when: [tracking-quarry]
      add: 2
    - { type: stat, stat: free-armour-weight, add: 20 }
    - type: ignore
      on: [attribute/agility, attribute/strength, linked/agility, linked/smarts, linked/spirit]
      when: [arrest-test-won]
      unless: [no-action]
      sources: [rule/multi-action]
      points: 2
  text:
    fr: |-
      Pour remonter la piste d’une proie, {+effects.0.add} en [Persuasion](skill/persuasion), en [Intimidation](skill/intimidation) et en [Informatique](skill/computers) (Recherche de données). Les {effects.1.add} premiers kilos de votre armure ne pèsent pas dans l’[Encombrement](rule/load).

      Quand une interpellation tourne au combat, vous pouvez ouvrir le premier round par une [Épreuve](rule/tests) contre votre proie. Gagnée, elle ne compte pas dans les [actions multiples](rule/multi-action) pour le reste de ce round.
    en: |-
      To follow a quarry’s trail, {+effects.0.add} to [Persuasion](skill/persuasion), [Intimidation](skill/intimidation) and [Computers](skill/computers) (Data Research). The first {effects.1.add} kilos of your armour do not count toward your [load](rule/load).

      When an arrest turns into a fight, you may open the first round with a [Test](rule/tests) against your quarry. If you win, it does not count as a [multi-action](rule/multi-action) for the rest of that round.

- id: edge/smuggler
  name: { fr: Contrebandier, en: Smuggler }
  chapter: edges
  category: professional
  aliases: [contrebande, smuggling]
  requires:
    - { rank: novice }
    - { trait: skill/persuasion, die: d6, specialisations: [bargaining, deception] }
    - { has: edge/streetwise }
  circumstances: [{ id: parley-test-won, name: { fr: Épreuve d’ouverture réussie, en: Opening Test won } }]
  effects:
    - { type: roll, on: ["skill/persuasion:bargaining", "skill/persuasion:deception"], add: 2 }
    - type: ignore
      on: [attribute/agility, attribute/strength, linked/agility, linked/smarts, linked/spirit]
      when: [parley-test-won]
      unless: [no-action]
      sources: [rule/multi-action]
      points: 2
  text:
    fr: |-
      {+effects.0.add} en [Persuasion](skill/persuasion) pour le Marchandage et la Tromperie.

      Quand votre conversation tourne au combat, vous pouvez ouvrir le premier round par une [Épreuve](rule/tests) contre un adversaire. Gagnée, elle ne compte pas dans les [actions multiples](rule/multi-action) pour le reste de ce round.
    en: |-
      {+effects.0.add} to [Persuasion](skill/persuasion) for Bargaining and Deception.

      When your conversation turns into a fight, you may open the first round with a [Test](rule/tests) against a foe. If you win, it does not count as a [multi-action](rule/multi-action) for the rest of that round.

- id: edge/mcgyver
  name: { fr: Débrouillard, en: McGyver }
  chapter: edges
  category: professional
  aliases: [MacGyver, système D, fabriquer, jury-rig]
  requires:
    - { rank: novice }
    - { trait: attribute/smarts, die: d6 }
    - { trait: skill/notice, die: d8 }
    - { trait: skill/repair, die: d6 }
  rolls: [{ trait: skill/repair, name: { fr: Improviser un engin, en: Improvise a device } }]
  text:
    fr: |-
      Un jet de [Réparation](skill/repair) tire de quelques pièces une arme, un explosif ou un outil de fortune. L’objet tient le temps de la scène, si le MJ en convient.

      Il doit relever d’une de vos spécialisations, et il vous faut un minimum d’outillage. Le travail occupe tout votre tour : ni déplacement ni autre action.

      - **Prouesse :** une charge (2d6 sur un gabarit moyen, ou 2d4 sur un grand), un pistolet à 5 coups (2d8, portée 10/20/40), ou un autre objet, solide ou puissant.
      - **Succès :** une charge (2d4 sur un petit gabarit), un pistolet à un seul coup (2d6, portée 5/10/20), ou un autre objet rudimentaire.
      - **Échec :** le travail n’est pas fini.
      - **Échec critique :** il manque une pièce, et cet objet est hors d’atteinte pour toute la scène.

      Le MJ juge de ce que vaut le résultat, en favorisant les bonnes idées, surtout quand l’enjeu est fort.
    en: |-
      A [Repair](skill/repair) roll turns a few parts into a makeshift weapon, explosive or tool. It lasts for the scene, as the GM sees fit.

      It must fall under one of your specialisations, and you need some basic tools. The work fills your turn: no movement and no other action.

      - **Raise:** a charge (2d6 in a medium template, or 2d4 in a large one), a 5-shot pistol (2d8, range 10/20/40), or some other sturdy or powerful item.
      - **Success:** a charge (2d4 in a small template), a single-shot pistol (2d6, range 5/10/20), or some other crude item.
      - **Failure:** the work is not finished.
      - **Critical failure:** a part is missing, and that item is out of reach for the whole scene.

      The GM judges how good the result is, favouring clever ideas, above all when the stakes are high.

- id: edge/diplomat
  name: { fr: Diplomate, en: Diplomat }
  chapter: edges
  category: professional
  aliases: [négociateur, négociation, negotiator]
  requires: [{ trait: skill/persuasion, die: d8 }, { trait: skill/social-sciences, die: d8 }]
  circumstances:
    - { id: reading-interests, name: { fr: Cerner les intérêts, en: Reading interests } }
    - { id: interests-understood, name: { fr: Intérêts cernés, en: Interests understood } }
  effects:
    - { type: roll, on: [skill/notice, skill/social-sciences], when: [reading-interests], add: 2 }
    - { type: reroll, on: [skill/persuasion], when: [interests-understood] }
  rolls:
    - { trait: skill/notice, circumstances: [reading-interests] }
    - { trait: skill/social-sciences, circumstances: [reading-interests] }
  text:
    fr: >-
      Dans une négociation, deviner ce que veut un camp se jette à {+effects.0.add}, en [Perception](skill/notice) ou en [Sciences économiques et sociales](skill/social-sciences). Une fois ce jet réussi, la [Persuasion](skill/persuasion) a droit à une [relance](rule/rerolls) gratuite dans ces pourparlers.
    en: >-
      In a negotiation, working out what one side wants is rolled at {+effects.0.add}, with [Notice](skill/notice) or [Social Sciences](skill/social-sciences). Once that roll succeeds, [Persuasion](skill/persuasion) gets a free [reroll](rule/rerolls) in those talks.
  reading:
    fr: Aucun Rang n’étant indiqué, l’Atout est ouvert dès Novice.
    en: No Rank is given, so the Edge is open from Novice.

- id: edge/duelist
  name: { fr: Duelliste, en: Duelist }
  chapter: edges
  category: professional
  aliases: [duellist, gunslinger]
  requires: [{ rank: novice }, { status: wild-card }, { trait: skill/shooting, die: d6 }]
  text:
    fr: |-
      Une carte de plus par [Rang](rule/ranks) lors d’un [duel](rule/duels).

      Savage Star Wars ne fournit pas les règles de duel : voyez avec le MJ comment ces cartes se jouent.
    en: |-
      One more card per [Rank](rule/ranks) in a [duel](rule/duels).

      Savage Star Wars does not supply the duel rules: settle with the GM how these cards are played.
  reading:
    fr: Novice compte pour un Rang, et donne donc déjà une carte.
    en: Novice counts as a Rank, so it already gives one card.

- id: edge/woodsman
  name: { fr: Éclaireur, en: Woodsman }
  chapter: edges
  category: professional
  aliases: [pisteur, forestier, scout, tracker]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d6 }, { trait: skill/survival, die: d8 }]
  circumstances: [{ id: in-the-wild, name: { fr: En pleine nature, en: In the wild } }]
  effects: [{ type: roll, on: [skill/stealth, skill/survival], when: [in-the-wild], add: 2 }]
  text:
    fr: >-
      En pleine nature, {+effects.0.add} en [Survie](skill/survival) et en [Discrétion](skill/stealth). Les lieux bâtis ou creusés, tels que villes, ruines et tunnels, ne comptent pas.
    en: >-
      In the wild, {+effects.0.add} to [Survival](skill/survival) and [Stealth](skill/stealth). Built or dug places, such as towns, ruins and tunnels, do not count.

- id: edge/hacker
  name: { fr: Hacker, en: Hacker }
  chapter: edges
  category: professional
  aliases: [pirate informatique, slicer]
  requires: [{ rank: novice }, { trait: skill/computers, die: d8, specialisations: [hacking] }]
  circumstances: [{ id: avoiding-system-detection, name: { fr: Éviter la détection, en: Avoiding detection } }]
  effects:
    - { type: roll, on: ["skill/computers:hacking"], add: 2 }
    - { type: reroll, on: ["skill/computers:hacking"], when: [avoiding-system-detection] }
  text:
    fr: >-
      {+effects.0.add} en [Informatique](skill/computers) (Piratage). Quand une intrusion échoue, une [relance](rule/rerolls) peut empêcher le système de vous repérer.
    en: >-
      {+effects.0.add} to [Computers](skill/computers) (Hacking). When an intrusion fails, a [reroll](rule/rerolls) may keep the system from spotting you.
  reading:
    fr: Cette relance ne coûte pas de jeton.
    en: This reroll costs no token.

- id: edge/investigator
  name: { fr: Investigateur, en: Investigator }
  chapter: edges
  category: professional
  aliases: [enquêteur, détective, indices, clues]
  requires:
    - { rank: novice }
    - { trait: attribute/smarts, die: d8 }
    - { trait: skill/computers, specialisations: [data-research] }
    - { trait: skill/notice, specialisations: [investigation] }
  circumstances: [{ id: seeking-clues, name: { fr: Recherche d’indices, en: Looking for clues } }]
  effects:
    - { type: roll, on: ["skill/computers:data-research", "skill/notice:investigation"], when: [seeking-clues], add: 2 }
  text:
    fr: >-
      {+effects.0.add} pour dénicher des indices, sur le terrain avec [Perception](skill/notice) (Investigation) ou dans les fichiers avec [Informatique](skill/computers) (Recherche de données).
    en: >-
      {+effects.0.add} to dig up clues, on the ground with [Notice](skill/notice) (Investigation) or in the files with [Computers](skill/computers) (Data Research).

- id: edge/professional-gambler
  name: { fr: Joueur professionnel, en: Professional Gambler }
  chapter: edges
  category: professional
  aliases: [flambeur, tricheur, card sharp]
  requires: [{ rank: novice }, { trait: skill/gambling, die: d8 }]
  effects: [{ type: roll, on: [skill/gambling], when: [token-reroll], add: 2 }]
  text:
    fr: |-
      {+effects.0.add} aux [relances](rule/rerolls) de [Jeu](skill/gambling) payées d’un jeton, en plus de [Panache](edge/elan) si vous l’avez.

      Seul un [échec critique](rule/critical-failure) trahit votre [triche](rule/gambling), ce qui est déjà la règle commune.
    en: |-
      {+effects.0.add} to [Gambling](skill/gambling) [rerolls](rule/rerolls) paid for with a token, on top of [Elan](edge/elan) if you have it.

      Only a [critical failure](rule/critical-failure) gives your [cheating](rule/gambling) away, which is already the rule for everyone.

- id: edge/navigator
  name: { fr: Navigateur, en: Navigator }
  chapter: edges
  category: professional
  requires: [{ rank: novice }, { trait: skill/navigation, die: d8 }]
  effects: [{ type: roll, on: [skill/navigation], when: [specialised], add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en [Navigation](skill/navigation), pourvu que le jet relève d’une de vos [spécialisations](rule/specialisations).
    en: >-
      {+effects.0.add} to [Navigation](skill/navigation), provided the roll falls under one of your [specialisations](rule/specialisations).

- id: edge/ace-pilot
  name: { fr: Pilote impétueux, en: Ace Pilot }
  chapter: edges
  category: professional
  aliases: [as du pilotage, Ace, Rocket Jock]
  requires: [{ rank: novice }, { trait: skill/piloting, die: d8 }]
  effects:
    - { type: ignore, on: [skill/piloting], points: 2 }
    - { type: capability, capability: vehicle-soak }
  rolls: [{ trait: skill/piloting }]
  text:
    fr: |-
      Vos malus en [Pilotage](skill/piloting) sont réduits de {effects.0.points} points, et vos jetons peuvent faire [encaisser](rule/soak) l’[appareil](rule/vehicles) que vous pilotez.

      Cet Encaissement se jette en Pilotage, dans la spécialisation de l’appareil, et non en Vigueur : une Blessure de moins pour le succès, une autre par Prouesse. Les grands vaisseaux, menés avec [Navigation](skill/navigation), n’en profitent pas.
    en: |-
      Your [Piloting](skill/piloting) penalties shrink by {effects.0.points} points, and your tokens can [Soak](rule/soak) for the [craft](rule/vehicles) that you are flying.

      That Soak uses Piloting, in the craft’s specialisation, rather than Vigor: one Wound fewer for the success, and another per raise. Large ships, steered with [Navigation](skill/navigation), do not benefit.
  reading:
    fr: Tous les malus comptent, Blessures et spécialisation manquante comprises. L’Atout ne donne jamais de bonus net.
    en: Every penalty counts, including Wounds and a missing specialisation. The Edge never gives a net bonus.

- id: edge/soldier
  name: { fr: Soldat, en: Soldier }
  chapter: edges
  category: professional
  aliases: [militaire, trooper]
  requires: [{ rank: novice }, { trait: attribute/strength, die: d6 }, { trait: attribute/vigor, die: d6 }]
  circumstances: [{ id: environmental-hazard, name: { fr: Milieu hostile, en: Environmental hazard } }]
  effects:
    - { type: stat, stat: load-step, add: 1 }
    - { type: stat, stat: weapon-strength-step, add: 1 }
    - { type: stat, stat: worn-strength-step, add: 1 }
    - { type: reroll, on: [attribute/vigor], when: [environmental-hazard] }
  text:
    fr: |-
      L’[Encombrement](rule/load) et la [Force minimum](rule/minimum-strength) de tout votre matériel se jugent avec {effects.0.add} cran de Force en plus. Contre un milieu hostile, la [Vigueur](attribute/vigor) a droit à une [relance](rule/rerolls) gratuite.

      Ce cran s’ajoute à celui de [Costaud](edge/brawny). Un nouveau barda n’en profite qu’au bout de quelques jours.
    en: |-
      Your Strength counts as {effects.0.add} step higher for [load](rule/load) and for the [minimum Strength](rule/minimum-strength) of all your gear. Against environmental hazards, [Vigor](attribute/vigor) gets a free [reroll](rule/rerolls).

      This step adds to that of [Brawny](edge/brawny). New kit benefits only after a few days.

- id: edge/specialist
  name: { fr: Spécialiste, en: Specialist }
  chapter: edges
  category: professional
  aliases: [érudit, savant, généticien, cybernéticien, Scholar, geneticist, cyberneticist]
  requires: [{ rank: novice }, { chosen: d8 }]
  repeat: per-choice
  choice:
    of: specialisation
    among: [skill/social-sciences, skill/natural-sciences, skill/engineering, skill/battle, skill/force-lore]
    count: 2
  circumstances: [{ id: in-expert-field, name: { fr: Dans ma discipline, en: In my field } }]
  variants:
    - id: specialisations
      name: { fr: Deux spécialisations, en: Two specialisations }
      effects: [{ type: roll, on: [choice], add: 2 }]
    - id: field
      name: { fr: Discipline de pointe, en: Expert field }
      effects:
        - type: roll
          on:
            - skill/social-sciences
            - skill/natural-sciences
            - skill/engineering
            - skill/battle
            - skill/force-lore
            - skill/computers
          when: [in-expert-field]
          add: 2
  text:
    fr: |-
      {+variants.0.effects.0.add} dans {choice.count} [spécialisations](rule/specialisations) savantes de votre choix, où peu de questions vous laissent sans réponse.

      Elles viennent de [Connaissance de la Force](skill/force-lore), [Ingénierie](skill/engineering), [Sciences naturelles](skill/natural-sciences), [Stratégie](skill/battle) ou [Sciences économiques et sociales](skill/social-sciences). L’Atout se reprend pour d’autres choix.

      **Discipline de pointe.** L’Atout peut aussi viser un savoir à cheval sur ces spécialisations, et parfois sur une troisième, à d6 au moins. Tout jet qui y touche reçoit alors {+variants.1.effects.0.add}, là où un non-spécialiste jette à {+rule/specialisations#penalty} ; une même tâche peut en demander plusieurs. La génétique repose ainsi sur Médecine et Biologie ; la cybernétique, sur Médecine et Ingénierie (Droïd), avec [Informatique](skill/computers) (Programmation) en troisième.
    en: |-
      {+variants.0.effects.0.add} in {choice.count} learned [specialisations](rule/specialisations) of your choice, where few questions leave you stuck.

      They come from [Force Lore](skill/force-lore), [Engineering](skill/engineering), [Natural Sciences](skill/natural-sciences), [Battle](skill/battle) or [Social Sciences](skill/social-sciences). The Edge may be taken again for other choices.

      **Expert field.** The Edge may instead cover a subject that straddles those specialisations, and sometimes a third at d6 or better. Any roll that touches on it then gets {+variants.1.effects.0.add}, where a non-specialist rolls at {+rule/specialisations#penalty}; one task may call for several. Genetics, for instance, rests on Medicine and Biology; cybernetics on Medicine and Engineering (Droid), with [Computers](skill/computers) (Programming) as the third.
  reading:
    fr: >-
      Les deux spécialisations peuvent appartenir à la même compétence, et une reprise demande seulement de nouvelles spécialisations. Stratégie, qui n’en a pas, compte pour une. La génétique demande à la fois Médecine et Biologie, bien qu’un passage se contente de l’une des deux.
    en: >-
      Both specialisations may belong to the same skill, and taking the Edge again needs only new specialisations. Battle, which has none, counts as one. Genetics takes both Medicine and Biology, although one passage settles for either.

- id: edge/mr-fix-it
  name: { fr: Technicien spécialisé, en: Mr. Fix It }
  chapter: edges
  category: professional
  aliases: [mécano, mécanicien, mechanic, technician]
  requires: [{ rank: novice }, { trait: skill/repair, die: d8 }]
  repeat: per-choice
  choice: { of: specialisation, among: [skill/repair] }
  effects: [{ type: roll, on: [choice, "skill/repair:tinkering"], add: 2 }]
  text:
    fr: |-
      {+effects.0.add} en [Réparation](skill/repair) pour le Bricolage et pour une spécialisation de votre choix. Une [Prouesse](rule/raises) réduit de moitié la durée du travail.

      Là où elle le fait déjà pour tout le monde, il ne vous faut que le quart du temps. L’Atout se reprend pour une autre spécialisation.
    en: |-
      {+effects.0.add} to [Repair](skill/repair) for Tinkering and for one specialisation of your choice. A [raise](rule/raises) halves the time that the job takes.

      Where it already does so for everyone, you need only a quarter of the time. The Edge may be taken again for another specialisation.

- id: edge/jack-of-all-trades
  name: { fr: Touche-à-tout, en: Jack-of-All-Trades }
  chapter: edges
  category: professional
  aliases: [autodidacte, compétence temporaire, temporary skill]
  requires: [{ rank: novice }, { trait: attribute/smarts, die: d10 }]
  figures: { successSides: 4, raiseSides: 6 }
  effects: [{ type: capability, capability: temporary-skill }]
  rolls: [{ trait: attribute/smarts, name: { fr: Étudier une heure, en: Study for an hour } }]
  text:
    fr: |-
      Une heure d’étude et un jet d’[Intellect](attribute/smarts) réussi vous prêtent une compétence ou une [spécialisation](rule/specialisations) à d{successSides}, ou à d{raiseSides} sur une [Prouesse](rule/raises).

      Vous n’en gardez qu’une à la fois, jusqu’à ce que la suivante la remplace. Chaque nouvel essai, après un échec ou pour viser le d{raiseSides}, demande une heure de plus.
    en: |-
      An hour of study and a successful [Smarts](attribute/smarts) roll lend you a skill or [specialisation](rule/specialisations) at d{successSides}, or at d{raiseSides} with a [raise](rule/raises).

      You keep only one at a time, until the next replaces it. Each new attempt, after a failure or to try for the d{raiseSides}, takes another hour.

- id: edge/starship
  name: { fr: Vaisseau, en: Starship }
  chapter: edges
  category: professional
  aliases: [cargo, ship, freighter]
  requires:
    - { rank: novice }
    - { trait: skill/navigation, die: d6 }
    - { trait: skill/piloting, die: d6, specialisations: [transport] }
  variants:
    - id: vow
      name: { fr: À crédit (Serment), en: On credit (Vow) }
      effects:
        - { type: grant, id: hindrance/vow, variant: major, detail: { fr: Dette du vaisseau, en: Debt on the ship } }
    - id: obligations
      name: { fr: À crédit (Obligations), en: On credit (Obligations) }
      effects:
        - type: grant
          id: hindrance/obligations
          variant: major
          detail: { fr: Dette du vaisseau, en: Debt on the ship }
    - id: paid
      name: { fr: Remboursé ou Très riche, en: Paid off or Filthy Rich }
      needsAtCreation: edge/filthy-rich
  tool: /vehicles
  text:
    fr: |-
      Vous avez un transport, financé par un puissant créancier que vous définissez avec le MJ. Jusqu’au dernier versement, la dette vaut un Handicap Majeur, [Serment](hindrance/vow) ou [Obligations](hindrance/obligations), qui ne rapporte aucun point.

      Un personnage [Très riche](edge/filthy-rich) se passe de créancier. Les règles ne donnent ni prix ni profil pour ce [vaisseau](rule/vehicles) : l’écran Véhicules propose un cargo, et tient sa dette.
    en: |-
      You have a transport, financed by a powerful creditor whom you define with the GM. Until the last payment, the debt is a Major Hindrance, [Vow](hindrance/vow) or [Obligations](hindrance/obligations), which gives no points.

      A [Filthy Rich](edge/filthy-rich) character needs no creditor. The rules give no price or profile for this [ship](rule/vehicles): the Vehicles screen offers a freighter, and keeps its debt.
  reading:
    fr: Avec Très riche, il n’y a pas de dette, donc pas de Handicap.
    en: With Filthy Rich there is no debt, and so no Hindrance.

- id: edge/thief
  name: { fr: Voleur, en: Thief }
  chapter: edges
  category: professional
  aliases: [cambrioleur, pickpocket, burglar]
  requires:
    - { rank: novice }
    - { trait: skill/stealth, die: d6, specialisations: [sleight-of-hand] }
    - { trait: skill/repair, specialisations: [security] }
  circumstances: [{ id: urban-setting, name: { fr: En ville, en: In town } }]
  effects:
    - { type: roll, on: ["skill/stealth:sleight-of-hand"], add: 1 }
    - type: roll
      on: ["skill/athletics:climbing", "skill/stealth:move-silently", "skill/stealth:hide"]
      when: [urban-setting]
      add: 1
  text:
    fr: >-
      {+effects.0.add} en [Discrétion](skill/stealth) (Escamotage), où que vous soyez. En ville, {+effects.1.add} aussi pour vous cacher, vous déplacer en silence et grimper avec [Athlétisme](skill/athletics).
    en: >-
      {+effects.0.add} to [Stealth](skill/stealth) (Sleight of Hand), wherever you are. In town, {+effects.1.add} also to hide, to move silently and to climb with [Athletics](skill/athletics).
  reading:
    fr: L’Acrobatie, citée parmi les prérequis, ne s’achète pas ; tout personnage la pratique avec Athlétisme.
    en: Acrobatics, named among the prerequisites, is never bought; every character has it through Athletics.

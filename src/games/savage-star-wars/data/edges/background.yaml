- id: edge/ambidextrous
  name: { fr: Ambidextre, en: Ambidextrous }
  chapter: edges
  category: background
  aliases: [deux mains, either hand]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }, { status: creation-or-gm }]
  effects:
    - { type: ignore, on: [any], sources: [rule/off-hand] }
    - { type: capability, capability: both-weapons-parry }
  text:
    fr: >-
      Aucun malus de [main non directrice](rule/off-hand). Si vos deux armes en main améliorent la [Parade](rule/parry), leurs bonus s’additionnent.
    en: >-
      No [off-hand](rule/off-hand) penalty. If both weapons in your hands improve [Parry](rule/parry), their bonuses add up.

- id: edge/brave
  name: { fr: Brave, en: Brave }
  chapter: edges
  category: background
  aliases: [courageux, courage, fearless]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d6 }, { status: creation-or-gm }]
  effects:
    - { type: roll, on: [attribute/spirit], when: [fear], add: 2, group: resolve }
    - { type: stat, stat: fear-table, add: -2 }
  text:
    fr: >-
      {+effects.0.add} pour résister à la [Terreur](rule/fear). S’il faut malgré tout tirer sur la table de Terreur, retranchez {|effects.1.add} du résultat.
    en: >-
      {+effects.0.add} to resist [Fear](rule/fear). If you must still roll on the Fear table, take {|effects.1.add} off the result.

- id: edge/brute
  name: { fr: Brute, en: Brute }
  chapter: edges
  category: background
  requires:
    - { rank: novice }
    - { trait: attribute/strength, die: d6 }
    - { trait: attribute/vigor, die: d6 }
    - { status: creation-or-gm }
  effects:
    - { type: link, skill: skill/athletics, attribute: attribute/strength }
    - { type: stat, stat: thrown-range, add: 1 }
  text:
    fr: |-
      Votre [Force](attribute/strength) fixe le [coût](rule/skill-costs) d’[Athlétisme](skill/athletics), et vous pouvez l’opposer aux [Épreuves](rule/tests) d’Athlétisme. Vos lancers gagnent {effects.1.add} case de [portée](rule/range) courte.

      Les autres portées suivent : la moyenne vaut deux fois la nouvelle portée courte, la longue quatre fois.
    en: |-
      Your [Strength](attribute/strength) sets the [cost](rule/skill-costs) of [Athletics](skill/athletics), and you may use it against Athletics [Tests](rule/tests). Your throws gain {effects.1.add} square of short [range](rule/range).

      The other ranges follow: medium is twice the new short range, and long is four times it.
  reading:
    fr: Le coût lié à la Force vaut dès la création, et pas seulement lors des progressions.
    en: The Strength-based cost applies from creation, not only to advances.

- id: edge/luck
  name: { fr: Chanceux, en: Luck }
  chapter: edges
  category: background
  aliases: [chance, lucky]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  excludes: [hindrance/bad-luck]
  effects: [{ type: session-tokens, add: 1 }]
  tool: /tokens
  text:
    fr: |-
      Chaque [séance](rule/game-session) commence avec {effects.0.add} jeton supplémentaire, [blanc](rule/white-token) ou [rouge](rule/red-token).

      Vos [points](rule/points) décident de sa couleur :

      - Héros sans Vilain : blanc. Vilain sans Héros : rouge. Les deux : à vous de choisir.
      - Ni l’un ni l’autre : blanc si la Force l’emporte sur le Côté Obscur, rouge dans le cas inverse, au choix à égalité.
    en: |-
      Each [game session](rule/game-session) starts with {effects.0.add} extra token, [white](rule/white-token) or [red](rule/red-token).

      Your [points](rule/points) decide its colour:

      - Hero but no Villain: white. Villain but no Hero: red. Both: you choose.
      - Neither: white if Force outnumbers Dark Side, red the other way round, your choice on a tie.

- id: edge/great-luck
  name: { fr: Très Chanceux, en: Great Luck }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { has: edge/luck }, { status: creation-or-gm }]
  replaces: edge/luck
  effects: [{ type: session-tokens, add: 2 }]
  tool: /tokens
  text:
    fr: >-
      {effects.0.add} jetons supplémentaires en tout par [séance](rule/game-session). Leur couleur se décide comme pour [Chanceux](edge/luck).
    en: >-
      {effects.0.add} extra tokens in all per [game session](rule/game-session). Their colour is decided as for [Luck](edge/luck).
  reading:
    fr: Quand la couleur est au choix, elle se choisit jeton par jeton.
    en: Where you may choose the colour, you choose it for each token.

- id: edge/charismatic
  name: { fr: Charismatique, en: Charismatic }
  chapter: edges
  category: background
  aliases: [charisme, charisma]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }, { status: creation-or-gm }]
  effects: [{ type: reroll, on: [skill/persuasion] }]
  text:
    fr: >-
      Chaque jet de [Persuasion](skill/persuasion) peut être [relancé](rule/rerolls) une fois sans dépenser de jeton.
    en: >-
      Each [Persuasion](skill/persuasion) roll may be [rerolled](rule/rerolls) once without spending a token.

- id: edge/brawny
  name: { fr: Costaud, en: Brawny }
  chapter: edges
  category: background
  aliases: [baraqué, musclé, burly]
  requires:
    - { rank: novice }
    - { trait: attribute/strength, die: d6 }
    - { trait: attribute/vigor, die: d6 }
    - { status: creation-or-gm }
  excludes: [hindrance/obese]
  effects:
    - { type: stat, stat: size, add: 1, limit: 3 }
    - { type: stat, stat: load-step, add: 1 }
    - { type: stat, stat: weapon-strength-step, add: 1 }
    - { type: stat, stat: worn-strength-step, add: 1 }
  text:
    fr: >-
      {+effects.0.add} en [Taille](rule/size), donc en [Résistance](rule/toughness), sans dépasser la Taille {effects.0.limit}. L’[Encombrement](rule/load) et la [Force minimum](rule/minimum-strength) de tout votre matériel se jugent avec {effects.1.add} cran de Force en plus.
    en: >-
      {+effects.0.add} [Size](rule/size), and so [Toughness](rule/toughness), up to Size {effects.0.limit}. Your Strength counts as {effects.1.add} step higher for [load](rule/load) and for the [minimum Strength](rule/minimum-strength) of all your gear.

- id: edge/berserk
  name: { fr: Enragé, en: Berserk }
  chapter: edges
  category: background
  aliases: [rage, berserker, furie, fureur, se calmer, calm down]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  figures: { fatigueRound: 5, endRound: 10, calmModifier: -2 }
  circumstances: [{ id: raging, name: { fr: En rage, en: Raging }, scope: stance }]
  effects:
    - { type: die-step, on: [attribute/strength], when: [raging], steps: 1 }
    - { type: stat, stat: toughness, when: [raging], add: 2 }
    - { type: ignore, on: [any], when: [raging], sources: [rule/wounds], points: 1 }
    - { type: capability, capability: berserk }
  rolls: [{ trait: attribute/smarts, plays: rage, name: { fr: Contenir la rage, en: Hold back the rage } }]
  text:
    fr: |-
      En rage, vous gagnez {effects.0.steps} cran de [Force](attribute/strength) et {+effects.1.add} en [Résistance](rule/toughness), et ignorez {effects.2.points} point de malus de [Blessure](rule/wounds). En échange, vous ne portez plus que des [Attaques totales](rule/wild-attack).

      **Déclenchement.** Une Blessure, ou un état [Secoué](condition/shaken) dû à une attaque physique, impose un jet d’[Intellect](attribute/smarts). La rage éclate sur un échec, que vous pouvez choisir.

      **Tant qu’elle dure :**

      - Le malus de Blessure ignoré s’ajoute à ce que d’autres capacités annulent.
      - Le MJ vous refuse les compétences qui demandent de réfléchir ou de se concentrer. L’[Intimidation](skill/intimidation) reste possible.
      - Une attaque en [échec critique](rule/critical-failure) atteint quelqu’un d’autre que votre cible, tiré au sort parmi vos voisins immédiats, alliés compris. S’il n’y a personne, elle se perd ou casse le décor.

      **Fin.** {fatigueRound} rounds de rage d’affilée coûtent un niveau de [Fatigue](rule/fatigue). À {endRound} rounds, vous en prenez un autre et la rage retombe. Pour en sortir plus tôt, réussissez un jet d’Intellect à {+calmModifier} : c’est une action gratuite, et un succès juste avant l’échéance épargne la Fatigue. Chaque nouvelle rage a son propre compte de rounds, même dans un seul combat.
    en: |-
      While raging you gain {effects.0.steps} step of [Strength](attribute/strength) and {+effects.1.add} [Toughness](rule/toughness), and ignore {effects.2.points} point of [Wound](rule/wounds) penalty. In return, you make nothing but [Wild Attacks](rule/wild-attack).

      **Trigger.** A Wound, or being [Shaken](condition/shaken) by a physical attack, calls for a [Smarts](attribute/smarts) roll. The rage breaks out on a failure, which you may choose.

      **While it lasts:**

      - The ignored Wound penalty adds to whatever other abilities cancel.
      - The GM denies you skills that take thought or concentration. [Intimidation](skill/intimidation) still works.
      - A [critical failure](rule/critical-failure) on an attack hits someone other than your target, picked at random among those adjacent, allies included. With nobody there, it goes wide or breaks the scenery.

      **Ending.** {fatigueRound} rounds of rage in a row cost a level of [Fatigue](rule/fatigue). At {endRound} rounds you take another and the rage dies down. To stop sooner, succeed at a Smarts roll at {+calmModifier}: it is a free action, and a success just before the Fatigue is due spares you it. Each new rage has its own count of rounds, even within one fight.
  reading:
    fr: La rage peut porter la Force au-delà de son maximum. Elle ne change pas l’Encombrement.
    en: Rage may take Strength past its maximum. It does not change the load limit.

- id: edge/fast-healer
  name: { fr: Guérison rapide, en: Fast Healer }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { trait: attribute/vigor, die: d8 }, { status: creation-or-gm }]
  effects:
    - { type: roll, on: [attribute/vigor], when: [natural-healing], add: 2 }
    - { type: stat, stat: healing-days, add: -2 }
  rolls: [{ trait: attribute/vigor, plays: natural-healing }]
  text:
    fr: >-
      La [guérison naturelle](rule/natural-healing) se jette à {+effects.0.add} et revient {|effects.1.add} jours plus tôt, soit tous les trois jours.
    en: >-
      [Natural healing](rule/natural-healing) is rolled at {+effects.0.add} and comes round {|effects.1.add} days sooner, so every three days.

- id: edge/heroic
  name: { fr: Héroïque, en: Heroic }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { status: wild-card }, { status: creation-or-gm }]
  effects: [{ type: point, gain: hero }]
  text:
    fr: |-
      Vous gagnez un [point de Héros](rule/points). En contrepartie, vous venez en aide à quiconque est sans défense, de bon cœur ou non.

      Ce point s’ajoute à celui que peut donner le Handicap [Héroïque](hindrance/heroic).
    en: |-
      You gain a [Hero point](rule/points). In return you come to the aid of anyone helpless, gladly or not.

      This point adds to the one that the [Heroic](hindrance/heroic) Hindrance can give.
  reading:
    fr: L’Atout se prend avec ou sans le Handicap du même nom.
    en: The Edge may be taken with or without the Hindrance of the same name.

- id: edge/linguist
  name: { fr: Linguiste, en: Linguist }
  chapter: edges
  category: background
  aliases: [polyglotte, polyglot]
  requires: [{ rank: novice }, { trait: attribute/smarts, die: d6 }, { status: creation-or-gm }]
  effects:
    - { type: budget, budget: smarts-languages, multiply: 2 }
    - { type: roll, on: [skill/linguistics], add: 2 }
  text:
    fr: >-
      {+effects.1.add} en [Linguistique](skill/linguistics). Votre [Intellect](attribute/smarts) vous donne {effects.0.multiply} fois plus de [langues](rule/languages) de départ, au choix : une par face du dé.
    en: >-
      {+effects.1.add} to [Linguistics](skill/linguistics). Your [Smarts](attribute/smarts) gives {effects.0.multiply} times as many starting [languages](rule/languages) of your choice: one per side of the die.

- id: edge/aristocrat
  name: { fr: Noble, en: Aristocrat }
  chapter: edges
  category: background
  aliases: [aristocrate, noblesse, nobility]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  circumstances:
    - { id: high-society, name: { fr: Haute société, en: High society } }
    - { id: about-nobility, name: { fr: Sur la noblesse, en: About the nobility } }
  effects:
    - { type: roll, on: [skill/persuasion], when: [high-society], add: 2 }
    - { type: roll, on: [skill/common-knowledge], when: [about-nobility], add: 2 }
  text:
    fr: |-
      {+effects.0.add} en [Persuasion](skill/persuasion) parmi les élites, de la noblesse aux grands patrons. {+effects.1.add} en [Culture générale](skill/common-knowledge) sur les maisons nobles : usages, lignées, blasons et ragots.

      Ce rang, hérité ou acquis, ne rapporte pas d’argent : la fortune relève de [Riche](edge/rich).
    en: |-
      {+effects.0.add} to [Persuasion](skill/persuasion) among the elite, from nobles to corporate chiefs. {+effects.1.add} to [Common Knowledge](skill/common-knowledge) about noble houses: manners, bloodlines, heraldry and gossip.

      This standing, inherited or earned, brings no money: wealth comes from [Rich](edge/rich).

- id: edge/fame
  name: { fr: Notoriété, en: Fame }
  chapter: edges
  category: background
  aliases: [connu, renommée, renown]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  circumstances: [{ id: recognised-by-friendly, name: { fr: Reconnu et apprécié, en: Known and liked } }]
  effects: [{ type: roll, on: [skill/persuasion], when: [recognised-by-friendly], add: 1 }]
  text:
    fr: |-
      {+effects.0.add} en [Persuasion](skill/persuasion) auprès d’une personne amicale qui sait qui vous êtes. Vos [cachets](rule/performance-pay) sont doublés.

      Pour vous reconnaître, il lui faut un succès en [Culture générale](skill/common-knowledge), ajusté selon votre renom. Ce renom pèse aussi : on vous repère, on vous suit, on vous sollicite, et manquer un engagement peut vous coûter cher.
    en: |-
      {+effects.0.add} to [Persuasion](skill/persuasion) with a friendly person who knows who you are. Your [performance fees](rule/performance-pay) are doubled.

      To recognise you they need a [Common Knowledge](skill/common-knowledge) success, adjusted for your renown. That renown is a burden too: people spot you, follow you and ask for things, and missing an engagement can land you in trouble.

- id: edge/famous
  name: { fr: Célébrité, en: Famous }
  chapter: edges
  category: background
  aliases: [célèbre, celebrity]
  requires: [{ rank: seasoned }, { has: edge/fame }, { status: creation-or-gm }]
  replaces: edge/fame
  effects: [{ type: roll, on: [skill/persuasion], when: [recognised-by-friendly], add: 2 }]
  text:
    fr: |-
      {+effects.0.add} en tout en [Persuasion](skill/persuasion) auprès d’une personne amicale qui vous reconnaît. Vos [cachets](rule/performance-pay) valent cinq fois le tarif normal.

      Les ennuis de [Notoriété](edge/fame) grandissent d’autant : l’incognito ne tient jamais longtemps, l’agenda déborde, et rivaux et scandales se multiplient.
    en: |-
      {+effects.0.add} in all to [Persuasion](skill/persuasion) with a friendly person who recognises you. Your [performance fees](rule/performance-pay) are five times the usual rate.

      The troubles of [Fame](edge/fame) grow to match: you never stay incognito for long, your diary overflows, and rivals and scandals multiply.

- id: edge/heavy-g-worlder
  name: { fr: Originaire d’un monde à forte gravité, en: Heavy-G Worlder }
  chapter: edges
  category: background
  aliases: [forte gravité, high gravity]
  requires: [{ rank: novice }, { status: creation }]
  excludes: [hindrance/low-g-worlder, hindrance/zero-g-worlder]
  effects:
    - { type: start, trait: attribute/strength, die: d6 }
    - { type: stat, stat: pace, add: 2 }
    - { type: stat, stat: running-step, add: 1 }
    - { type: budget, budget: owed-hindrances, add: 2 }
  text:
    fr: |-
      [Force](attribute/strength) à {effects.0.die} dès le départ, {+effects.1.add} en [Allure](rule/pace), {+effects.2.add} cran au dé de [course](rule/running) et des sauts deux fois plus longs. La gravité normale ne vous inflige pas son −2 en Agilité.

      Le prix : {effects.3.add} points de [Handicaps](rule/hindrances) en plus (un Majeur ou deux Mineurs), qui ne rapportent rien.
    en: |-
      [Strength](attribute/strength) starts at {effects.0.die}, with {+effects.1.add} [Pace](rule/pace), {+effects.2.add} step to the [running](rule/running) die and jumps twice as long. Normal gravity does not give you its −2 to Agility.

      The price: {effects.3.add} more points of [Hindrances](rule/hindrances) (one Major or two Minor), which buy nothing.
  reading:
    fr: Le maximum de Force ne bouge pas, et une espèce qui part déjà de plus haut n’y gagne aucun cran. Les Handicaps de faible gravité et de Zéro-G sont exclus.
    en: Maximum Strength is unchanged, and a species that already starts higher gains no step. The low-gravity and zero-G origins are ruled out.

- id: edge/elan
  name: { fr: Panache, en: Elan }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }, { status: creation-or-gm }]
  effects: [{ type: roll, on: [any], when: [token-reroll], add: 2 }]
  text:
    fr: |-
      {+effects.0.add} à toute [relance](rule/rerolls) de Trait payée d’un jeton. Un [jeton bleu](rule/blue-token) y ajoute son propre bonus, soit +4 en tout.

      Le jet d’origine garde son total, et les dégâts ne sont jamais concernés. Le jeton qui ouvre un [Encaissement](rule/soak) ne donne rien ; celui qui le relance, si.
    en: |-
      {+effects.0.add} to any Trait [reroll](rule/rerolls) paid for with a token. A [blue token](rule/blue-token) adds its own bonus, for +4 in all.

      The original roll keeps its total, and damage never benefits. The token that opens a [Soak](rule/soak) gives nothing; one that rerolls it does.
  reading:
    fr: Le bonus d’un jeton noir, ou d’un jeton de Légende joué comme un bleu, s’ajoute de la même façon.
    en: The bonus of a black token, or of a Legend token played as a blue one, adds in the same way.

- id: edge/force-resistance
  name: { fr: Résistance à la Force, en: Force Resistance }
  chapter: edges
  category: background
  aliases: [Résistance aux arcanes, Arcane Resistance]
  requires: [{ rank: novice }, { trait: attribute/spirit, die: d8 }, { status: creation-or-gm }]
  effects: [{ type: stat, stat: force-resistance, add: 2 }]
  text:
    fr: >-
      Qui vous vise avec un [pouvoir de la Force](rule/powers) jette à −{effects.0.add} et vous inflige {effects.0.add} dégâts de moins. Vos alliés n’y échappent pas.
    en: >-
      Whoever aims a [Force power](rule/powers) at you rolls at −{effects.0.add} and deals you {effects.0.add} less damage. Your allies are not exempt.

- id: edge/improved-force-resistance
  name: { fr: Grande résistance à la Force, en: Improved Force Resistance }
  chapter: edges
  category: background
  aliases: [Improved Arcane Resistance]
  requires: [{ rank: novice }, { has: edge/force-resistance }, { status: creation-or-gm }]
  replaces: edge/force-resistance
  effects: [{ type: stat, stat: force-resistance, add: 4 }]
  text:
    fr: >-
      Qui vous vise avec un [pouvoir de la Force](rule/powers), même un allié, jette à −{effects.0.add} et vous inflige {effects.0.add} dégâts de moins. Ces valeurs remplacent celles de [Résistance à la Force](edge/force-resistance).
    en: >-
      Whoever aims a [Force power](rule/powers) at you, even an ally, rolls at −{effects.0.add} and deals you {effects.0.add} less damage. These figures replace those of [Force Resistance](edge/force-resistance).

- id: edge/rich
  name: { fr: Riche, en: Rich }
  chapter: edges
  category: background
  aliases: [fortune, wealthy]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  effects: [{ type: budget, budget: funds, set: 4500 }]
  text:
    fr: >-
      Votre [pécule de départ](rule/funds) triple : {effects.0.set} crédits. Dans une campagne qui compte les revenus, vous touchez aussi 150 000 crédits par an.
    en: >-
      Your [starting funds](rule/funds) are tripled: {effects.0.set} credits. In a campaign that tracks income, you also draw 150,000 credits a year.

- id: edge/filthy-rich
  name: { fr: Très riche, en: Filthy Rich }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { has: edge/rich }, { status: creation-or-gm }]
  replaces: edge/rich
  effects: [{ type: budget, budget: funds, set: 7500 }]
  text:
    fr: |-
      Votre [pécule de départ](rule/funds) monte à {effects.0.set} crédits, le quintuple de la normale. Dans une campagne qui compte les revenus, vous touchez 500 000 crédits par an.

      Rien n’interdit d’imaginer une fortune plus grande encore. Un tel patrimoine se gère, et crée des devoirs.
    en: |-
      Your [starting funds](rule/funds) rise to {effects.0.set} credits, five times the norm. In a campaign that tracks income, you draw 500,000 credits a year.

      Nothing stops you imagining a larger fortune still. Such an estate needs managing, and brings duties.

- id: edge/attractive
  name: { fr: Séduisant, en: Attractive }
  chapter: edges
  category: background
  aliases: [beau, belle, séduction, good-looking]
  requires: [{ rank: novice }, { trait: attribute/vigor, die: d6 }, { status: creation-or-gm }]
  circumstances: [{ id: target-attracted, name: { fr: Cible attirée, en: Target attracted } }]
  effects: [{ type: roll, on: [skill/performance, skill/persuasion], when: [target-attracted], add: 1 }]
  text:
    fr: >-
      {+effects.0.add} en [Persuasion](skill/persuasion) et en [Performance](skill/performance) face à quelqu’un à qui vous pouvez plaire, compte tenu notamment de votre espèce et de votre genre.
    en: >-
      {+effects.0.add} to [Persuasion](skill/persuasion) and [Performance](skill/performance) with someone who could fancy you, given your species, gender and so on.

- id: edge/very-attractive
  name: { fr: Très séduisant, en: Very Attractive }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { has: edge/attractive }, { status: creation-or-gm }]
  replaces: edge/attractive
  effects: [{ type: roll, on: [skill/performance, skill/persuasion], when: [target-attracted], add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en tout en [Persuasion](skill/persuasion) et en [Performance](skill/performance) face à quelqu’un qui vous trouve [Séduisant](edge/attractive).
    en: >-
      {+effects.0.add} in all to [Persuasion](skill/persuasion) and [Performance](skill/performance) with someone who finds you [Attractive](edge/attractive).

- id: edge/geared-up
  name: { fr: Suréquipé, en: Geared Up }
  chapter: edges
  category: background
  requires: [{ rank: novice }, { status: creation }]
  repeat: freely
  effects: [{ type: budget, budget: gear-funds, add: 10000 }]
  text:
    fr: >-
      {effects.0.add} crédits à dépenser en [équipement](rule/gear) à la création, autant de fois que vous prenez l’Atout. Rien ne remplace ce matériel si vous le perdez.
    en: >-
      {effects.0.add} credits to spend on [gear](rule/gear) at creation, as many times as you take the Edge. Nothing replaces that gear if you lose it.
  reading:
    fr: Ce budget est distinct du pécule de départ, et ce qui n’est pas dépensé disparaît.
    en: This budget is separate from starting funds, and whatever is not spent is lost.

- id: edge/fleet-footed
  name: { fr: Véloce, en: Fleet-Footed }
  chapter: edges
  category: background
  aliases: [courir vite, run faster]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d6 }, { status: creation-or-gm }]
  excludes: [hindrance/slow]
  effects:
    - { type: stat, stat: pace, add: 2 }
    - { type: stat, stat: running-step, add: 1 }
  text:
    fr: >-
      {+effects.0.add} en [Allure](rule/pace) et {+effects.1.add} cran au dé de [course](rule/running).
    en: >-
      {+effects.0.add} [Pace](rule/pace) and {+effects.1.add} step to the [running](rule/running) die.

- id: edge/quick
  name: { fr: Vif, en: Quick }
  chapter: edges
  category: background
  aliases: [réflexes, reflexes]
  requires: [{ rank: novice }, { trait: attribute/agility, die: d8 }, { status: creation-or-gm }]
  excludes: [hindrance/hesitant]
  effects: [{ type: initiative, redrawUpTo: 5 }]
  text:
    fr: |-
      À l’[initiative](rule/initiative), vous pouvez repiocher tant que votre carte ne dépasse pas {effects.0.redrawUpTo}.

      [Tête froide](edge/level-headed) et [Sang-froid](edge/improved-level-headed) passent avant : Vif ne joue que sur la carte que vous avez gardée. Une carte repiochée grâce à un jeton n’en profite pas.
    en: |-
      At [initiative](rule/initiative), you may keep redrawing while your card is no higher than {effects.0.redrawUpTo}.

      [Level Headed](edge/level-headed) and [Improved Level Headed](edge/improved-level-headed) come first: Quick works only on the card that you kept. It does not apply to a card redrawn with a token.

- id: edge/alertness
  name: { fr: Vigilant, en: Alertness }
  chapter: edges
  category: background
  aliases: [observateur, observant]
  requires: [{ rank: novice }, { status: creation-or-gm }]
  effects: [{ type: roll, on: ["skill/notice:alertness"], add: 2 }]
  text:
    fr: >-
      {+effects.0.add} en [Perception](skill/notice) (Vigilance), en toute situation.
    en: >-
      {+effects.0.add} to [Notice](skill/notice) (Alertness), in any situation.

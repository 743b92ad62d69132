- id: rule/group-rolls
  name: { fr: Jet de groupe, en: Group rolls }
  chapter: scenes
  origin: swade
  aliases: [un seul jet pour tous les gardes, groupe d’Extras, jet collectif, one roll for all the guards, group check]
  tool: /table
  cues:
    fr: escouade patrouille bande chacun
    en: squad patrol bunch each
  text:
    fr: |-
      Des [Extras](rule/wild-cards) semblables ne font qu’un jet pour tous : un dé de Trait et un [dé Joker](rule/wild-die). Le meilleur des deux vaut pour le groupe entier.

      Cela ne sert pas aux attaques, où chacun lance son dé. Le groupe partage aussi une seule [carte d’action](rule/initiative).
    en: |-
      Like [Extras](rule/wild-cards) make one roll for all: a Trait die and a [Wild Die](rule/wild-die). The better of the two stands for the whole group.

      This is not for attacks, where each rolls their own die. The group also shares one [action card](rule/initiative).
  unconfirmed:
    fr: Que les attaques en soient exclues.
    en: That attacks are left out.

- id: rule/allies
  name: { fr: Alliés, en: Allies }
  chapter: scenes
  origin: swade
  aliases: [PNJ alliés, mercenaires, qui joue les alliés, profil de soldat, allied NPCs, hirelings, soldier profile]
  figures: { pace: 6, parry: 5, toughness: 5 }
  tables:
    soldier:
      columns:
        die: { fr: Dé, en: Die }
        traits: { fr: Traits du soldat type, en: A typical soldier’s traits }
      rows:
        - die: d6
          traits:
            [
              attribute/agility,
              attribute/spirit,
              attribute/strength,
              attribute/vigor,
              skill/athletics,
              skill/fighting,
              skill/intimidation,
              skill/notice,
              skill/shooting,
            ]
        - { die: d4, traits: [attribute/smarts, skill/common-knowledge, skill/persuasion, skill/stealth] }
  cues:
    fr: recrue escorte engager contrôler
    en: follower henchman sidekick hire escort
  text:
    fr: |-
      Les joueurs se partagent les [Extras](rule/wild-cards) alliés et les font agir, chacun sur sa propre [carte d’action](rule/initiative). Ces alliés n’ont pas de [jetons](rule/tokens) à eux.

      Un soldat type a les dés de la table, {pace} en Allure, {parry} en Parade et {toughness} en Résistance, sans compter son équipement.
    en: |-
      The players share out the allied [Extras](rule/wild-cards) and run them, each on their own [action card](rule/initiative). These allies have no [tokens](rule/tokens) of their own.

      A typical soldier has the dice in the table, Pace {pace}, Parry {parry} and Toughness {toughness}, before any gear.
  unconfirmed:
    fr: L’absence de jetons, et le profil du soldat.
    en: The lack of tokens, and the soldier’s profile.

- id: rule/aftermath
  name: { fr: Sort des Extras tombés, en: Fallen Extras }
  chapter: scenes
  origin: swade
  aliases: [après le combat, survivants, faire des prisonniers, aftermath, after the fight, survivors, take prisoners]
  tool: /dice
  cues:
    fr: vaincu abattu vivant
    en: downed defeated alive
  text:
    fr: >-
      Le combat fini, chaque [Extra](rule/wild-cards) mis en Incapacité lance sa [Vigueur](attribute/vigor). Sur un succès, il vit : on peut le [soigner](rule/first-aid) ou le capturer. Sur un échec, il est mort.
    en: >-
      Once the fight is over, each Incapacitated [Extra](rule/wild-cards) rolls [Vigor](attribute/vigor). On a success they live, to be [tended](rule/first-aid) or taken prisoner. On a failure they are dead.

- id: rule/dramatic-tasks
  name: { fr: Tâche dramatique, en: Dramatic tasks }
  chapter: scenes
  origin: swade
  aliases:
    [
      scène dramatique,
      contre la montre,
      compte à rebours,
      désamorcer une bombe,
      against the clock,
      countdown,
      defuse a bomb,
      skill challenge,
    ]
  figures: { complication: &complication -2, criticalMarks: -1, fewestRounds: 3, mostRounds: 5, marksPerHero: 1 }
  universal: true
  circumstances:
    - { id: complication, name: { fr: Complication, en: Complication }, scope: automatic }
    - { id: task-roll, name: { fr: Jet de la tâche, en: Roll for the task }, onDuring: complication }
  effects: [{ type: roll, on: [any], when: [complication, task-roll], unless: [no-action], add: *complication }]
  tables:
    goals:
      columns:
        name: { fr: Tâche, en: Task }
        marks: { fr: Marques, en: Marks }
        rounds: { fr: Rounds, en: Rounds }
      rows:
        - { id: challenging, name: { fr: Délicate, en: Challenging }, marks: 4, rounds: 3 }
        - { id: difficult, name: { fr: Difficile, en: Difficult }, marks: 6, rounds: 4 }
        - { id: complex, name: { fr: Complexe, en: Complex }, marks: 8, rounds: 5 }
  tool: /sheet
  cues:
    fr: urgence chrono minuteur réacteur autodestruction pression
    en: timer ticking reactor destruct deadline pressure
  text:
    fr: |-
      Il faut réunir assez de marques avant la fin du délai. À chaque round, distribuez les [cartes d’action](rule/initiative), puis lancez une compétence adaptée : le succès et chaque [Prouesse](rule/raises) valent une marque.

      - Si un seul héros agit, [soutenu](rule/support) par les autres, prenez le but dans la table.
      - Si plusieurs agissent, donnez de {fewestRounds} à {mostRounds} rounds, et demandez {marksPerHero} marque par héros et par round.
      - Un [échec critique](rule/critical-failure) fait perdre {|criticalMarks} marque.
      - Un **Trèfle** est une complication : le jet est à {+complication}, et le rater fait échouer toute la tâche. Le héros peut préférer passer son tour.
    en: |-
      You must gather enough marks before time runs out. Each round, deal [action cards](rule/initiative), then roll a fitting skill: the success and each [raise](rule/raises) earn a mark.

      - If one hero rolls, with the others’ [Support](rule/support), take the goal from the table.
      - If several roll, allow {fewestRounds} to {mostRounds} rounds, and ask for {marksPerHero} mark per hero per round.
      - A [critical failure](rule/critical-failure) loses {|criticalMarks} mark.
      - A **Club** is a complication: the roll is at {+complication}, and failing it fails the whole task. The hero may choose to sit that turn out.

- id: rule/social-conflict
  name: { fr: Conflit social, en: Social conflict }
  chapter: scenes
  origin: swade
  aliases: [débat, procès, plaidoirie, longue négociation, convaincre le conseil, debate, trial, negotiation, plead]
  figures: { rounds: 3, argument: 4 }
  tables:
    results:
      columns:
        marks: { fr: Marques, en: Marks }
        plea: { fr: Requête, en: Plea }
        trial: { fr: Procès, en: Trial }
      rows:
        - { from: 0, marks: "0", plea: { fr: Refusée, en: Refused }, trial: { fr: Acquittement, en: Acquittal } }
        - from: 1
          marks: 1–3
          plea: { fr: Aide minimale, en: The least help }
          trial: { fr: Peine légère, en: Light penalty }
        - from: 4
          marks: 4–5
          plea: { fr: Accordée sous conditions, en: Granted on terms }
          trial: { fr: Peine habituelle, en: Usual penalty }
        - from: 6
          marks: 6+
          plea: { fr: Plus que demandé, en: More than asked }
          trial: { fr: Peine maximale, en: Heaviest penalty }
  rolls: [{ trait: skill/persuasion, opposed: true }]
  cues:
    fr: sénat tribunal juge jury discours diplomatie assemblée
    en: senate court judge jury speech diplomacy council argue
  text:
    fr: |-
      Un long débat se joue en {rounds} rounds de [Persuasion](skill/persuasion), [opposée](rule/opposed-rolls) à l’[Âme](attribute/spirit) de l’auditeur ou à la Persuasion d’un rival. Le succès et chaque [Prouesse](rule/raises) valent une marque au demandeur ; le rival n’en gagne pas.

      - Un bon argument donne jusqu’à {+argument}, une maladresse autant de malus.
      - Sur un point technique, lancez le plus faible dé entre la Persuasion et la compétence en cause.
      - Dans un procès, le demandeur est l’accusation.
    en: |-
      A long debate takes {rounds} rounds of [Persuasion](skill/persuasion), [opposed](rule/opposed-rolls) by the listener’s [Spirit](attribute/spirit) or a rival’s Persuasion. The success and each [raise](rule/raises) earn the petitioner a mark; the rival earns none.

      - A strong argument gives up to {+argument}, and a blunder as much against.
      - On a technical point, roll the lower die of Persuasion and the skill concerned.
      - In a trial, the petitioner is the accuser.
  unconfirmed:
    fr: La table des résultats.
    en: The table of results.

- id: rule/quick-encounters
  name: { fr: Rencontre rapide, en: Quick encounters }
  chapter: scenes
  origin: swade
  aliases: [combat rapide, résoudre en un jet, scène expédiée, quick combat, resolve in one roll, montage]
  figures: { hardest: -4, easiest: 4 }
  tables:
    dangers:
      columns:
        name: { fr: Votre jet, en: Your roll }
        effect: { fr: S’il y a du danger, en: If it is dangerous }
      rows:
        - outcome: critical-failure
          name: { fr: Échec critique, en: Critical failure }
          effect: { fr: "{dice} Blessures", en: "{dice} Wounds" }
        - { outcome: failure, wounds: 1, name: { fr: Échec, en: Failure }, effect: { fr: Une Blessure, en: A Wound } }
        - outcome: success
          fatigue: 1
          name: { fr: Succès, en: Success }
          effect: { fr: Des bleus et un niveau de Fatigue, en: Bruises and a level of Fatigue }
        - { outcome: raise, name: { fr: Prouesse, en: Raise }, effect: { fr: Indemne, en: Unharmed } }
  tool: /sheet
  cues:
    fr: abréger vite résumer accélérer
    en: skip shorten fast abstract
  text:
    fr: |-
      Pour régler une scène sans cartes, le groupe convient d’un plan, puis chaque héros lance une compétence adaptée, dans n’importe quel ordre. Le MJ fixe un modificateur, de {+hardest} à {+easiest}.

      Le groupe l’emporte s’il totalise autant de succès et de [Prouesses](rule/raises) qu’il compte de héros.
    en: |-
      To settle a scene with no cards, the group agrees on a plan, then each hero rolls one fitting skill, in any order. The GM sets a modifier, from {+hardest} to {+easiest}.

      The group wins if it totals as many successes and [raises](rule/raises) as it has heroes.
  unconfirmed:
    fr: La condition de victoire et la table du danger.
    en: What it takes to win, and the table of dangers.
  dice: d4

- id: rule/mass-battles
  name: { fr: Combat de masse, en: Mass battles }
  chapter: scenes
  origin: swade
  aliases: [bataille, armées, guerre, flotte, moral des troupes, armies, war, fleet battle, morale]
  figures: { strongest: 10, perMarkAhead: 1, advantage: 4, perMarkLost: -1 }
  tables:
    losses:
      columns:
        name: { fr: Jet opposé, en: Opposed roll }
        winner: { fr: Le gagnant perd, en: Winner loses }
        loser: { fr: Le perdant perd, en: Loser loses }
      rows:
        - { name: { fr: Égalité, en: Tie }, winner: 1, loser: 1 }
        - { name: { fr: Succès, en: Success }, winner: 1, loser: 2 }
        - { name: { fr: Prouesse, en: Raise }, winner: 0, loser: 2 }
  rolls: [{ trait: skill/battle }, { trait: attribute/spirit, name: { fr: Moral, en: Morale } }]
  cues:
    fr: centaine millier siège invasion régiment
    en: army hundred thousand siege invasion
  text:
    fr: |-
      L’armée la plus forte reçoit {strongest} marques, l’autre en proportion. À chaque round, les chefs font un [jet opposé](rule/opposed-rolls) de [Stratégie](skill/battle), et la table dit combien de marques chacun perd.

      - Chaque marque d’avance donne {+perMarkAhead}. Le terrain, puis un bon plan, donnent chacun jusqu’à {+advantage}.
      - Après des pertes, le chef lance son [Âme](attribute/spirit), à {+perMarkLost} par marque perdue depuis le début. S’il échoue, son armée bat en retraite.
    en: |-
      The stronger army gets {strongest} marks, the other in proportion. Each round, the commanders make an [opposed roll](rule/opposed-rolls) of [Battle](skill/battle), and the table says how many marks each loses.

      - Each mark of lead gives {+perMarkAhead}. The ground, then a good plan, each give up to {+advantage}.
      - After losses, the commander rolls [Spirit](attribute/spirit), at {+perMarkLost} per mark lost so far. On a failure, the army retreats.
  unconfirmed:
    fr: Les modificateurs, les pertes et le moral.
    en: The modifiers, the losses and morale.

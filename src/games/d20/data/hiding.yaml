- id: d20/hide
  name: { fr: Test de Discrétion, en: Hide check }
  chapter: hiding
  tool: /tools/hide
  dice: d20
  aliases: [se cacher, hiding, D&D, malus d’armure aux tests, armour check penalty]
  figures: { die: 20, taken: 10 }
  tables:
    parts:
      columns:
        name: { fr: Ce que le test additionne, en: What the check adds up }
      rows:
        - { id: ranks, name: { fr: Degré de maîtrise, en: Ranks } }
        - { id: dexterity, name: { fr: Dextérité, en: Dexterity } }
        - { id: armour, name: { fr: Malus d’armure, en: Armour check penalty } }
        - { id: other, name: { fr: Autres modificateurs, en: Other modifiers } }
        - { id: situation, name: { fr: Circonstances, en: Circumstances } }
  text:
    fr: |-
      Pour rester hors de vue, opposez votre Discrétion à la [Détection](d20/spot) de chaque créature qui pourrait vous voir. La compétence dépend de la Dextérité et subit le malus d’armure.

      Il faut un [abri ou un camouflage](d20/cover), et ne pas être [observé](d20/observed). L’[allure](d20/pace), la [taille](d20/size), l’[invisibilité](d20/invisibility) et le don [Discret](d20/stealthy) modifient le jet.

      Le test se fond d’ordinaire dans un déplacement et ne coûte aucune action, sauf après un [tir embusqué](d20/sniping).
    en: |-
      To stay out of sight, pit your Hide against the [Spot](d20/spot) of each creature that might see you. The skill uses Dexterity and takes the armour check penalty.

      You need [cover or concealment](d20/cover), and must not be [observed](d20/observed). [Pace](d20/pace), [size](d20/size), [invisibility](d20/invisibility) and the [Stealthy](d20/stealthy) feat modify the roll.

      The check is normally part of a move and costs no action, except after [sniping](d20/sniping).
  reading:
    fr: >-
      D’après les règles publiées, on lance 1d{die}, sans effet particulier sur un 1 ou un 20. Qui n’est ni menacé ni distrait peut « faire {taken} » au lieu de lancer.
    en: >-
      From the published rules: roll 1d{die}, with nothing special on a 1 or a 20. Anyone neither threatened nor distracted may take {taken} instead of rolling.

- id: d20/spot
  name: { fr: Détection, en: Spot }
  chapter: hiding
  tool: /tools/hide
  dice: d20
  aliases: [repéré, guetteur, sentinelle, spotted, lookout]
  figures: { perStep: -1, step: 3, distracted: -5 }
  text:
    fr: >-
      Chaque observateur fait son propre test de Détection contre votre unique résultat de [Discrétion](d20/hide), et vous repère s’il fait mieux.
    en: >-
      Each observer makes their own Spot check against your single [Hide](d20/hide) result, and sees you by beating it.
  reading:
    fr: |-
      Le texte ne tranche pas les égalités. D’après les règles publiées, le meilleur modificateur l’emporte, et l’on relance s’ils sont égaux ; l’outil compare les modificateurs complets, circonstances comprises.

      Ces règles donnent aussi {+perStep} en Détection par tranche entière de {step} m, et {+distracted} à un observateur distrait. C’est un réglage de l’outil.
    en: |-
      The text does not settle ties. By the published rules the higher modifier wins, and equal modifiers roll again; the tool compares full modifiers, circumstances included.

      Those rules also give Spot {+perStep} per full {step} m (10 ft), and {+distracted} to a distracted observer. The tool has a switch for this.

- id: d20/pace
  name: { fr: Se cacher en mouvement, en: Hiding on the move }
  chapter: hiding
  tool: /tools/hide
  aliases: [demi-vitesse, half speed]
  figures: { slowPercent: 50 }
  tables:
    paces:
      columns:
        name: { fr: Allure, en: Pace }
        add: { fr: Discrétion, en: Hide, signed: true }
      rows:
        - { id: still, name: { fr: Immobile, en: Still }, add: 0 }
        - { id: slow, name: { fr: Allure lente, en: Slow pace }, add: 0 }
        - { id: fast, name: { fr: Allure rapide, en: Fast pace }, add: -5 }
        - { id: running, name: { fr: Course ou charge, en: Run or charge }, add: -20 }
  text:
    fr: >-
      Tant que vous ne dépassez pas {slowPercent} % de votre vitesse, l’allure est lente et ne coûte rien en [Discrétion](d20/hide). Au-delà elle est rapide, et pénalisée ; une course ou une charge ne laisse presque aucune chance.
    en: >-
      Up to {slowPercent}% of your speed, your pace is slow and costs nothing on [Hide](d20/hide). Beyond that it is fast, and penalised; a run or a charge leaves you almost no chance.

- id: d20/size
  name: { fr: Taille et Discrétion, en: Size and hiding }
  chapter: hiding
  tool: /tools/hide
  aliases: [catégorie de taille, size category]
  tables:
    sizes:
      columns:
        name: { fr: Taille, en: Size }
        add: { fr: Discrétion, en: Hide, signed: true }
      rows:
        - { id: fine, name: { fr: Infime (I), en: Fine }, add: 16 }
        - { id: diminutive, name: { fr: Minuscule (Min), en: Diminutive }, add: 12 }
        - { id: tiny, name: { fr: Très petite (TP), en: Tiny }, add: 8 }
        - { id: small, name: { fr: Petite (P), en: Small }, add: 4 }
        - { id: medium, name: { fr: Moyenne (M), en: Medium }, add: 0 }
        - { id: large, name: { fr: Grande (G), en: Large }, add: -4 }
        - { id: huge, name: { fr: Très grande (TG), en: Huge }, add: -8 }
        - { id: gargantuan, name: { fr: Gigantesque (Gig), en: Gargantuan }, add: -12 }
        - { id: colossal, name: { fr: Colossale (C), en: Colossal }, add: -16 }
  text:
    fr: >-
      Plus on est petit, mieux on se cache : chaque taille, sauf la moyenne, modifie le [test de Discrétion](d20/hide).
    en: >-
      The smaller you are, the better you hide: every size but Medium modifies the [Hide check](d20/hide).

- id: d20/cover
  name: { fr: Abri ou camouflage, en: Cover or concealment }
  chapter: hiding
  tool: /tools/hide
  aliases: [abri total, cachette, hiding place]
  text:
    fr: |-
      Sans abri ni camouflage, pas de [test de Discrétion](d20/hide), sauf pour un [rôdeur](d20/ranger) aguerri.

      Quand l’un ou l’autre est total, personne ne peut vous voir et le test est le plus souvent superflu. L’[invisibilité](d20/invisibility) fait exception.
    en: |-
      With neither cover nor concealment there is no [Hide check](d20/hide), except for a seasoned [ranger](d20/ranger).

      When either is total, nobody can see you and the check is mostly needless. [Invisibility](d20/invisibility) is the exception.

- id: d20/observed
  name: { fr: Se cacher sous les regards, en: Hiding while observed }
  chapter: hiding
  tool: /tools/hide
  aliases: [observé, surveillé, watched]
  text:
    fr: |-
      Un seul regard posé sur vous, même distrait, interdit de vous cacher. Il reste trois moyens.

      - Disparaître, par exemple au coin d’un mur ; on saura toutefois à peu près où vous êtes.
      - Profiter d’une [diversion](d20/diversion).
      - Être un [rôdeur](d20/ranger) de niveau {d20/ranger#whileObserved} en pleine nature.
    en: |-
      A single pair of eyes on you, however idle, rules out hiding. Three ways remain.

      - Get out of sight, round a corner for instance; the watchers will still know roughly where you are.
      - Use a [diversion](d20/diversion).
      - Be a level {d20/ranger#whileObserved} [ranger](d20/ranger) in the wild.

- id: d20/diversion
  name: { fr: Diversion pour se cacher, en: Diversion to hide }
  chapter: hiding
  tool: /tools/hide
  aliases: [Bluff, détourner l’attention, distraction]
  figures: { add: -10, centimetresPerRank: 30 }
  text:
    fr: |-
      Si ceux qui vous [observent](d20/observed) regardent ailleurs un instant, grâce à un Bluff réussi par exemple, vous pouvez filer vous cacher. La hâte vaut {+add} en [Discrétion](d20/hide).

      À titre de repère, comptez {centimetresPerRank} cm par degré de Discrétion : la cachette doit être plus proche que cela.
    en: |-
      If those [observing](d20/observed) you look away for a moment, after a successful Bluff for instance, you can dash into hiding. The haste gives {+add} on [Hide](d20/hide).

      As a guideline, count {centimetresPerRank} cm (1 ft) per rank in Hide: the hiding place must be nearer than that.
  reading:
    fr: >-
      Une cachette trop lointaine donne un avertissement, pas un refus. Le texte ne dit pas si le malus d’allure s’ajoute : il a sa propre ligne, que vous pouvez retirer.
    en: >-
      A hiding place too far off gives a warning, not a refusal. The text does not say whether the pace penalty applies too: it has its own line, which you can remove.

- id: d20/sniping
  name: { fr: Tir embusqué, en: Sniping }
  chapter: hiding
  tool: /tools/hide
  aliases: [tirer puis se cacher, shoot and hide, sniper]
  figures: { add: -20, metres: 3 }
  text:
    fr: >-
      Depuis une cachette située à {metres} m au moins de la cible, vous pouvez faire une attaque à distance et disparaître avant la fin du round. Ce nouveau [test de Discrétion](d20/hide) se fait à {+add} et prend une action de mouvement.
    en: >-
      From a hiding place at least {metres} m (10 ft) from the target, you can make one ranged attack and vanish before the round ends. This new [Hide check](d20/hide) is at {+add} and takes a move action.

- id: d20/attack
  name: { fr: Attaquer en restant caché, en: Attacking while hiding }
  chapter: hiding
  origin: app
  tool: /tools/hide
  figures: { add: -20 }
  text:
    fr: >-
      Option tirée des règles anglaises, absente du texte français : attaquer vaut {+add} en [Discrétion](d20/hide). Ce malus ne s’ajoute pas à celui d’une [course, d’une charge](d20/pace) ou d’un [tir embusqué](d20/sniping).
    en: >-
      An option from the English rules, which the French text lacks: attacking gives {+add} on [Hide](d20/hide). This is not added to the penalty for a [run, a charge](d20/pace) or [sniping](d20/sniping).

- id: d20/invisibility
  name: { fr: Invisibilité, en: Invisibility }
  chapter: hiding
  tool: /tools/hide
  aliases: [invisible]
  figures: { still: 40, moving: 20 }
  text:
    fr: >-
      Être invisible vaut {+still} en [Discrétion](d20/hide) tant que vous ne bougez pas, {+moving} en mouvement.
    en: >-
      Being invisible is worth {+still} on [Hide](d20/hide) while you keep still, {+moving} on the move.
  reading:
    fr: L’invisibilité tient lieu de camouflage. Elle n’aide pas à se cacher de qui vous observe malgré elle.
    en: Invisibility counts as concealment. It does not let you hide from someone who observes you in spite of it.

- id: d20/stealthy
  name: { fr: Don Discret, en: Stealthy feat }
  chapter: hiding
  tool: /tools/hide
  figures: { add: 2 }
  text:
    fr: Ce don vaut {+add} en [Discrétion](d20/hide).
    en: This feat is worth {+add} on [Hide](d20/hide).

- id: d20/ranger
  name: { fr: Rôdeur en terrain naturel, en: Ranger in natural terrain }
  chapter: hiding
  tool: /tools/hide
  aliases: [discrétion totale, hide in plain sight]
  figures: { withoutCover: 13, whileObserved: 17 }
  text:
    fr: >-
      En milieu naturel seulement, le rôdeur se cache sans [abri ni camouflage](d20/cover) dès le niveau {withoutCover}, et jusque [sous les regards](d20/observed) dès le niveau {whileObserved}.
    en: >-
      In natural terrain only, a ranger hides with no [cover or concealment](d20/cover) from level {withoutCover}, and even [while observed](d20/observed) from level {whileObserved}.

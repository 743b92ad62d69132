- id: rule/time
  name: { fr: Le temps passe, en: Time passes }
  chapter: scenes
  origin: app
  aliases:
    [nuit de sommeil, dormir, ellipse, fin de scène, temps mort, night's sleep, downtime, end of a scene, long rest]
  figures: { roundsPerMinute: 10 }
  tool: /diary
  tables:
    spans:
      columns:
        name: { fr: Durée, en: Span }
        minutes: { fr: Minutes comptées, en: Minutes counted }
      rows:
        - { id: scene, name: { fr: Fin de scène, en: End of scene }, minutes: 5 }
        - { id: hour, name: { fr: Une heure, en: An hour }, minutes: 60 }
        - { id: night, name: { fr: Une nuit, en: A night }, minutes: 480, sleeps: true }
        - { id: five-days, name: { fr: Cinq jours, en: Five days }, minutes: 7200, sleeps: true }
    fading:
      columns:
        name: { fr: États qui cessent, en: Conditions that end }
      rows:
        - { condition: condition/shaken, name: { fr: Secoué, en: Shaken } }
        - { condition: condition/stunned, name: { fr: Sonné, en: Stunned } }
        - { condition: condition/distracted, name: { fr: Distrait, en: Distracted } }
        - { condition: condition/vulnerable, name: { fr: Vulnérable, en: Vulnerable } }
        - { condition: condition/prone, name: { fr: À terre, en: Prone } }
  text:
    fr: |-
      Quand le MJ saute en avant, dites à l’application combien de temps s’écoule. Une minute vaut {roundsPerMinute} [rounds](rule/rounds).

      - Le combat et la scène se terminent, avec les états du tableau.
      - Les [pouvoirs](rule/maintaining) et les effets reçus s’épuisent.
      - La [Fatigue](rule/fatigue) se dissipe, chaque niveau selon sa cause. La Fatigue ordinaire demande du repos : une marche forcée ou une garde n’y fait rien.
      - Le délai des [premiers soins](rule/first-aid) court, et la [guérison naturelle](rule/natural-healing) vient à échéance.
      - Les [séquelles](rule/incapacitation) d’un jour disparaissent.

      Dormir n’ôte aucune [Dissonance](rule/dissonance) : il faut [méditer](rule/meditation), ce qui prend aussi son temps, mais ne repose pas.
    en: |-
      When the GM skips ahead, tell the app how much time goes by. A minute is {roundsPerMinute} [rounds](rule/rounds).

      - The fight and the scene end, along with the conditions in the table.
      - [Powers](rule/maintaining) and received effects run down.
      - [Fatigue](rule/fatigue) wears off, each level as its cause allows. Ordinary Fatigue takes rest: a forced march or a watch does nothing for it.
      - The time for [first aid](rule/first-aid) runs out, and [natural healing](rule/natural-healing) falls due.
      - One-day [injuries](rule/incapacitation) go.

      Sleep removes no [Dissonance](rule/dissonance): that takes [meditation](rule/meditation), whose time goes by too, but is not rest.
  reading:
    fr: Un jour entier comprend une nuit de sommeil. Une Fatigue dont la durée se tire au dé compte la plus longue ; ôtez-la plus tôt à la main. Celle qui a sa propre durée, comme une allergie, passe même sans repos.
    en: A whole day includes a night’s sleep. Fatigue whose length is rolled counts the longest; clear it sooner by hand. Fatigue with a length of its own, such as an allergy’s, runs out even without rest.

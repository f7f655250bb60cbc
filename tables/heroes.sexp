;;; Who can be played. Each class's skills are in a file of its name, and builds.sexp has plans for them.

(defprefab adventurer
  (sprite :sheet "sprites/creatures/hero.json")
  (light :color "#ffe2b8" :radius 7 :strength 0.9)
  (voice hero)
  (blood blood)
  (faction heroes)
  (body :radius 0.28)
  (movement :speed 3.2 :turn-speed 1080)
  (health :max 70 :armor-class flesh :poise 1)
  (experience)
  (weapon :class fists)
  (stats :strength 16 :dexterity 10 :vitality 16 :willpower 10 :health-regen 0.5 :critical-chance 2)
  (inventory :gold 30))

(deftable stats
  (name           label               low)
  (max-fury       "Fury")
  (fury-regen     "Fury a second"     -100)
  (max-stamina    "Stamina")
  (stamina-regen  "Stamina a second"))

(deftable skill-resources
  (name     label      color      max          regen)
  (fury     "Fury"     "#e8701c"  max-fury     fury-regen)
  (stamina  "Stamina"  "#9cc23c"  max-stamina  stamina-regen))

;; Fury comes of striking and of being struck, and ebbs when there is nobody left to fight.
(defprefab wanderer :extends adventurer
  (label "Wanderer")
  (portrait "ui/portraits/hero.webp")
  (mana :max 100 :resource fury)
  (hero-class :trees ("Blade" "Bulwark") :attributes (strength dexterity vitality)
              :hides (cast-speed spell-power)
              :modifiers (fury-regen -4 :if (not (enemies-near 9))) (damage-taken -10)
              :reactions (hit (on-self (restore-mana 9)) :for rousing)
                         (hurt (on-self (restore-mana 2))))
  (skills :cleave 1)
  (inventory :starts-with (short-sword buckler tunic health-potion health-potion portal-scroll)))

;; Stamina is soon spent, and soon back.
(defprefab hunter :extends adventurer
  (label "Hunter")
  (portrait "ui/portraits/hunter.webp")
  (sprite :sheet "sprites/creatures/hunter.layers")
  (voice hero :pitch 1.45)
  (mana :max 40 :resource stamina)
  (hero-class :trees ("Bow" "Wild") :attributes (dexterity strength vitality)
              :hides (cast-speed)
              :modifiers (spell-power (1.5 :times (stat dexterity)) :for trap) (move-speed 8))
  (stats :strength 11 :dexterity 18 :vitality 14 :stamina-regen 9)
  (skills :multishot 1)
  (inventory :starts-with (short-bow tunic health-potion health-potion portal-scroll)))

;; Mana is deep, and slow to return.
(defprefab ashcaller :extends adventurer
  (label "Ashcaller")
  (portrait "ui/portraits/ashcaller.webp")
  (sprite :sheet "sprites/creatures/ashcaller.layers")
  (voice hero :pitch 0.9)
  (mana :max 8)
  (hero-class :trees ("Fire" "Frost and Storm") :attributes (willpower strength vitality))
  (stats :strength 8 :willpower 21 :vitality 11 :mana-regen 0.8)
  (skills :firebolt 1)
  (inventory :starts-with (staff tunic health-potion health-potion mana-potion portal-scroll)))

(deftable modifier-phrases
  (written                   text)
  ("(not (enemies-near 9))"  "no enemy is near")
  ("(wears shield)"          "you hold a shield")
  ("(stat dexterity)"        "point of Dexterity")
  ("(percent-wounded)"       "1% of health lost"))

(deftable effect-phrases
  (effect        text)
  (restore-mana  "Gives back {amount}"))

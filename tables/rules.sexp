;;; The numbers behind the game: stats, damage and levels.

(deftable stats
  (name       label        attribute  description)
  (strength   "Strength"   t          "Weapon damage, and the right to heavy gear")
  (dexterity  "Dexterity"  t          "Accuracy, critical hits and some weapon damage")
  (vitality   "Vitality"   t          "Health")
  (willpower  "Willpower"  t          "Mana and spell damage"))

;; The kit's own stats, made to grow with the four above.
(defstat max-health      :from ((vitality 4)))
(defstat max-mana        :from ((willpower 2)))
(defstat mana-regen      :from ((willpower 0.05)))
(defstat weapon-power    :from ((strength 1.5) (dexterity 1.5)))
(defstat spell-power     :from ((willpower 1.2)))
(defstat accuracy        :from ((dexterity 3)))
(defstat critical-chance :from ((dexterity 0.35)))

(deftable stats
  (name               label                unit  low   high)
  (fire-resistance    "Fire resistance"    "%"   -100  75)
  (frost-resistance   "Frost resistance"   "%"   -100  75)
  (poison-resistance  "Poison resistance"  "%"   -100  100)
  (shadow-resistance  "Shadow resistance"  "%"   -100  75)
  (fire-damage        "Fire damage")
  (frost-damage       "Frost damage"))

(deftable damage-types
  (name       label        resistance         added         color)
  (fire       "Fire"       fire-resistance    fire-damage   "#ff9a3c")
  (frost      "Frost"      frost-resistance   frost-damage  "#8fd0ff")
  (poison     "Poison"     poison-resistance  _             "#9be05a")
  (shadow     "Shadow"     shadow-resistance  _             "#c49aff")
  (lightning  "Lightning"  _                  _             "#fff3a0"))

(defrules progression
  :first-level 90
  :steepness 0.85
  :highest-level 99
  :attribute-points 4
  :hero-growth (max-health (0 :per-rank 6)) (max-mana (0 :per-rank 2))
  :monster-growth (max-health (0 :per-rank 95) percent)
                  (weapon-power (-65 :per-rank 92))
                  (spell-power (-40 :per-rank 70))
                  (move-speed (0 :per-rank 3))
                  (attack-speed (0 :per-rank 4))
                  (accuracy (0 :per-rank 12))
  ;; Gear and skills multiply, so in Act II the monsters must grow faster. In Act III a hero has
  ;; few better bases left to find, and their blows level off.
  :monster-tiers ((14 (max-health (0 :per-rank 65) percent)
                      (weapon-power (0 :per-rank 160)) (spell-power (0 :per-rank 130)))
                  (22 (weapon-power (0 :per-rank -200)) (spell-power (0 :per-rank -130)))
                  (33 (weapon-power (0 :per-rank 90)) (spell-power (0 :per-rank 40))))
  :on-level (heal 100 :percent t) (restore-mana 100 :percent t)
            (sound level-up) (particles level-up) (spawn level-up-glow))

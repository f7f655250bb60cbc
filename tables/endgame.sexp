;;; Death, and the difficulties. The endless dungeon is in undertoll.sexp.

(defrules death
  :on-death (give-gold -25 :percent t))

(defdifficulty normal
  :label "Normal"
  :description "Death costs a quarter of your gold.")

;; A hero who goes on from Normal, at about level 40, meets areas of levels 33 to 64.
(defdifficulty nightmare
  :label "Nightmare"
  :description "The dead are quicker and crueller. For a new hero, the third death is the last."
  :after normal
  :levels 1
  :veteran-levels 31
  :lives 3
  :monsters (max-health 25 percent) (weapon-power 20) (spell-power 20) (move-speed 15) (attack-speed 15)
  :heroes (magic-find 60))

;; And then, at about level 70, areas of levels 62 to 93.
(defdifficulty hell
  :label "Hell"
  :description "They shrug off what used to kill them. For a new hero, the third death is the last."
  :after nightmare
  :levels 2
  :veteran-levels 28
  :lives 3
  :monsters (max-health 50 percent) (weapon-power 45) (spell-power 45) (move-speed 20) (attack-speed 25)
            (physical-resistance 15) (fire-resistance 15) (frost-resistance 15)
  :heroes (magic-find 140))

;;; Offered on the death screen, and only ever by the player's choice.

(defeasing mercy
  :label "Mercy" :description "Sister Maren prays for you: you take a quarter less damage."
  :deaths 2 :modifiers (damage-taken -25))

(defeasing grace
  :label "Grace" :description "All Ashmere prays for you: you take half the damage, and deal more."
  :deaths 4 :within 1200
  :modifiers (damage-taken -50) (weapon-power 25 percent) (spell-power 25 percent))

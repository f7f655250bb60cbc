;;; The blow that any creature can strike. A game changes it by giving its name again.

(defskill attack
  :label "Attack"
  :effects (strike))

;;; The two of Ashmere who will go below for pay. Elder Orrin offers them, in story.sexp.

(deftable slots
  (name                group     like)
  (hireling-main-hand  hireling  main-hand)
  (hireling-off-hand   hireling  off-hand)
  (hireling-head       hireling  head)
  (hireling-body       hireling  body)
  (hireling-hands      hireling  hands)
  (hireling-feet       hireling  feet))

;; He stands in the way, and hits for little.
(defprefab shield-bearer
  (label "Osric the Gravewatch")
  (sprite :sheet "sprites/creatures/shield-bearer.layers" :scale 0.95)
  (light :color "#ffe2b8" :radius 2.5 :strength 0.4)
  (voice hero :pitch 0.85)
  (blood blood)
  (faction heroes)
  (body :radius 0.28)
  (movement :speed 3.5 :turn-speed 720)
  (health :max 20 :armor-class flesh :poise 2)
  (weapon :class fists)
  (stats :strength 16 :dexterity 8 :vitality 14 :block-chance 10)
  (hireling
    :uses (melee shield helm armor gloves boots)
    :starts-with (short-sword buckler tunic)
    :modifiers (strength (0 :per-rank 1.5)) (vitality (0 :per-rank 4)) (armor (10 :per-rank 4))
               (health-regen (1.5 :per-rank 0.6)) (accuracy (0 :per-rank 8))
               (weapon-power -55 percent))
  (brain (follow 9) (attack) (follow 2.5)))

(defprefab poacher :extends shield-bearer :without hireling
  (label "Wick the Poacher")
  (sprite :sheet "sprites/creatures/poacher.layers")
  (voice hero :pitch 1.1)
  (stats :strength 10 :dexterity 18 :vitality 9 :block-chance 0)
  (hireling
    :uses (bow helm armor gloves boots)
    :starts-with (short-bow tunic)
    :modifiers (strength (0 :per-rank 0.8)) (dexterity (0 :per-rank 1.5)) (vitality (0 :per-rank 2.5))
               (health-regen (1 :per-rank 0.4)) (accuracy (0 :per-rank 8))
               (weapon-power -55 percent))
  (brain (follow 9) (keep-distance 2.5 :rest 3) (attack) (follow 3)))

;;; The hero, and its skills.

(defprefab hero
  (label "Hero")
  (sprite :sheet "sprites/creatures/hero.json")
  (light :color "#ffe2b8" :radius 7)
  (voice hero)
  (blood blood)
  (faction heroes)
  (movement :speed 3.2 :turn-speed 1080)
  (health :max 90)
  (mana :max 30)
  (experience)
  (stats :health-regen 1.5 :mana-regen 3 :damage-min 4 :damage-max 6)
  (skills :firebolt 1 :flare 1)
  (inventory :starts-with (short-sword health-potion)))

(defrules progression
  :attribute-points 0
  :hero-growth (max-health (0 :per-rank 10))
  :on-level (heal 100 :percent t) (sound level-up) (particles level-up))

(defdifficulty normal :label "Normal" :lives 1)

(defskill attack
  :icon "icons/skills/attack.png"
  :on-start (sound swing-light))

(defskill firebolt
  :label "Firebolt" :icon "icons/skills/firebolt.png" :tree "Magic"
  :aim point :range 9 :stance cast :mana 4 :cooldown 2
  :effects (sound fire-cast) (shoot firebolt))

(defprefab firebolt
  (sprite :sheet "sprites/effects/firebolt.json" :height 0.75)
  (trail fire-trail :height 0.75)
  (light :color "#ff9040" :radius 3.5)
  (projectile :on-hit (damage (6 9 :per-rank 3))
              :on-end (particles fire-burst :radius 0.4 :height 0.6)))

;; `from-beacon` is in rules.py.
(defskill flare
  :label "Flare" :icon "icons/skills/flame-pool.png" :tree "Magic"
  :description "The beacon lashes out at all who are near it."
  :aim self :stance cast :mana 10 :cooldown 6
  :effects (sound explosion) (shake 0.3)
           (from-beacon 5 (beam lightning) (damage (8 12 :per-rank 4)) (knockback 1.5)))

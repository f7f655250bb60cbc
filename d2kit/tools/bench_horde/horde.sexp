;;; The creatures of `d2kit bench horde`.

(deftable grid-sheets
  (file sheet)
  ("figure.png" ((8 8) ((idle 0 2) (walk 2 2) (attack 4 2 :seconds 0.2) (death 6 2)))))

(defprefab hero
  (sprite "figure.png")
  (faction heroes)
  (movement :speed 3.2)
  (health :max 100 :invulnerable t))

(defskill bite
  :cooldown 1.575
  :effects (strike))

(defprefab chaser
  (sprite "figure.png")
  (faction monsters)
  (movement :speed 3.6)
  (health :max 85)
  (weapon :skill bite)
  (stats :damage-min 1 :damage-max 1 :accuracy 95)
  (senses :sight 200 :hearing 200)
  (brain (attack)))

;; A moving hero must not be walled in.
(defprefab runner :extends hero
  (body :solid nil))

(defprefab raider :extends chaser
  (weapon :skill attack)
  (stats :damage-min 4 :damage-max 12))

(defprefab defender :extends raider
  (faction heroes))

(defprefab dummy
  (faction monsters)
  (body)
  (health :max 1000000))

(defprefab bolt
  (sprite "figure.png")
  (faction heroes)
  (projectile :speed 8 :range 16 :on-hit (damage (1 3))))

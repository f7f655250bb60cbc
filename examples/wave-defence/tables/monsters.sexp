;;; Raiders. `march` is in rules.py.

(defprefab monster
  (faction monsters)
  (experience :worth 10)
  (blood blood)
  (loot scraps)
  (senses :sight 4 :fellowship 0)
  (brain (attack) (march)))

(defprefab skeleton :extends monster
  (label "Skeleton")
  (sprite :sheet "sprites/creatures/skeleton.json")
  (voice skeleton)
  (blood bone-dust)
  (movement :speed 1.7)
  (health :max 15 :armor-class bone)
  (stats :damage-min 2 :damage-max 5))

(defprefab zombie :extends monster
  (label "Zombie")
  (sprite :sheet "sprites/creatures/zombie.json")
  (voice zombie)
  (movement :speed 0.9)
  (health :max 28)
  (stats :damage-min 4 :damage-max 8))

(defprefab gnawer :extends monster
  (label "Gnawer")
  (sprite :sheet "sprites/creatures/gnawer.json")
  (voice gnawer)
  (body :radius 0.22)
  (movement :speed 2.7)
  (health :max 12))

;;; Places, and the things that stand in them. In Tiled, an object's class names a prefab.

(defarea cellar
  :label "The Cellar" :map "maps/cellar.tmx"
  :mood crypt :music music-crypt
  :on-first-visit (notice "Something stirs down here. Clear the cellar.")
  :on-cleared (win))

(defprefab brazier
  (sprite :sheet "sprites/props/brazier.json")
  (obstacle :width 0.5 :depth 0.5)
  (light :color "#ffa050" :radius 6.5 :strength 1.3 :flicker 0.35)
  (trail embers :height 1)
  (emitter fire-loop))

(defprefab torch-x
  (sprite :sheet "sprites/props/torch-x.json")
  (light :color "#ffa858" :radius 5 :flicker 0.3))

(defprefab torch-y :extends torch-x
  (sprite :sheet "sprites/props/torch-y.json"))

(defprefab barrel
  (label "Barrel")
  (sprite :sheet "sprites/props/barrel.json")
  (obstacle :width 0.5 :depth 0.5)
  (body :radius 0.3 :solid nil)
  (blood splinters)
  (health :max 1 :on-death (sound barrel-break))
  (loot scraps))

;; Stands unseen in each of the crypt's tiles that name it, and the tile breaks when it dies.
(defprefab breakable-pot
  (label "Pottery")
  (health :max 1 :on-death (sound barrel-break) (vanish))
  (loot scraps))

(defprefab chest
  (label "Chest")
  (sprite :sheet "sprites/props/chest.json")
  (obstacle :width 0.6 :depth 0.6)
  (body :radius 0.4 :solid nil)
  (usable (sound chest) (animate opening :hold t) (loot treasure) :once t))

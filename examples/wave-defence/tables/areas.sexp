;;; The crossroads, and what stands there. `beacon` and `gate` are components from rules.py.

(defarea crossroads
  :label "The Crossroads" :map "maps/crossroads.tmx" :mood wilds :music music-crypt)

;; Raiders must keep marching, however far off the hero is.
(defrules minds :awake-within 100)

(defprefab beacon
  (beacon)
  (label "Beacon")
  (sprite :sheet "sprites/props/campfire.json" :scale 1.25)
  (light :color "#ffb060" :radius 9 :strength 1.3 :flicker 0.3)
  (trail embers :height 0.6 :radius 2)
  (emitter fire-loop)
  (faction heroes)
  (body :radius 0.55)
  (health :max 900 :on-death (particles smoke :radius 3) (lose) (vanish)))

(defprefab gate
  (gate :every 2.5)
  (sprite :sheet "sprites/effects/portal.json" :tint "#ff6050" :scale 1.3)
  (light :color "#ff4030" :radius 4 :flicker 0.3))

(defprefab brazier
  (sprite :sheet "sprites/props/brazier.json")
  (obstacle :width 0.5 :depth 0.5)
  (light :color "#ffa050" :radius 5 :flicker 0.35))

(deftable map-marks
  (prefab  color)
  (beacon  "#ffb060")
  (gate    "#ff4030"))

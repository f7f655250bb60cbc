;;; Two sides that see each other, a missile, and some loot.

(defprefab creature (health :max 1000) (blood sparks))
(defprefab hero (faction heroes) (pulse :every 0.5 :delay 0.5 :effects (cast volley)))
(defprefab monster (faction monsters) (brain (attack)))
(defprefab friend (faction heroes) (brain (attack)))
(defprefab chest (pulse :every 100 :effects (drop-gold 1)))

(defprefab missile
  (sprite :sheet "block.png")
  (lifetime :seconds 9)
  (projectile :speed 20 :on-hit (damage 1) (beam sparks)))

(defskill volley
  :aim point :range 9 :speed 20
  :effects (shoot missile) (particles sparks) (flash) (in-radius 9 (damage 1) (beam sparks)))

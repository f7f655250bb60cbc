;;; The least that makes every kernel run: a wall, a crowd, a missile, a door and some sparks.

(defarea room :map "room.tmx" :mood dim)

(defmood dim :ambient "#404040" :unexplored 0 :air sparks)

(defparticles sparks
  (dot :count 4 :life 0.1 :speed 1)
  (streak :count 1 :life 0.1 :jag 0.2)
  (splat :count 1 :life 0.05 :flat t :stays t))

(defprefab creature
  (sprite :sheet "block.png")
  (movement :speed 4)
  (health :max 1000)
  (blood sparks))

(defprefab hero :extends creature
  (faction heroes)
  (light :radius 5)
  (trail sparks)
  (skills :volley 1))

(defprefab monster :extends creature
  (faction monsters)
  (brain (attack)))

(defprefab friend :extends creature
  (faction heroes)
  (brain (attack)))

(defprefab door
  (obstacle :opaque t))

(defprefab missile
  (sprite :sheet "block.png")
  (projectile :speed 20 :on-hit (damage 1) (beam sparks)))

(defskill volley
  :aim point :range 9 :speed 20
  :effects (shoot missile) (particles sparks) (flash) (in-radius 9 (damage 1) (beam sparks)))

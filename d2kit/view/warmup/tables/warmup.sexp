;;; The least that runs every kernel of `spatial`: a wall, a crowd, a door and some sparks.

(defarea room :map "room.tmx" :mood dim)

(defmood dim :ambient "#404040" :unexplored 0 :air sparks)

(defparticles sparks
  (dot :count 4 :life 0.1 :speed 1)
  (streak :count 1 :life 0.1 :jag 0.2)
  (splat :count 1 :life 0.05 :flat t :stays t))

(defprefab creature (sprite :sheet "block.png") (movement :speed 4))
(defprefab hero :extends creature (light :radius 5) (trail sparks))
(defprefab monster :extends creature)
(defprefab friend :extends creature)
(defprefab door (obstacle :opaque t))
(defprefab chest)

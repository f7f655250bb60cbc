;;; What can be placed in Tiled in any game. A game changes one by giving its name again.

;; Where heroes arrive. An exit finds it by the object's name.
(defprefab start
  (start))

;; Leads to another area. Set `exit.to`. Draw it as a point or as a region.
(defprefab exit
  (exit))

;; Runs effects when someone steps in. Set `trigger.on-enter`. Draw it as a point or as a region.
(defprefab trigger
  (trigger))

(defprefab light
  (light))

;; Opens whatever in its area has the same `usable.key`. Set `key.name`.
(defprefab key
  (key)
  (usable))

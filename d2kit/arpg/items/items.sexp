;;; What items start from. A game changes a row or a prefab by giving its name again.

(deftable slots
  (name       label        kind)
  (main-hand  "Main hand"  weapon)
  (off-hand   "Off hand"   shield)
  (head       "Head"       helm)
  (body       "Body"       armor)
  (hands      "Hands"      gloves)
  (feet       "Feet"       boots)
  (neck       "Neck"       amulet)
  (left-ring  "Ring"       ring)
  (right-ring "Ring"       ring))

(deftable rarities
  (name    label     color      weight)
  (common  "Common"  "#d8d2c4"  100))

;; What lies on the ground. Give it a sprite with a stance for each item, and one called `gold`.
(defprefab pickup
  (pickup))

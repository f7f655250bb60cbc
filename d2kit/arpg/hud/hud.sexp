;;; What the panels start from. A game changes a row by giving its key again.

(deftable slot-places
  (slot        at          size)
  (main-hand   (0.5 0)     (2 3.6))
  (off-hand    (7.5 0)     (2 3.6))
  (head        (4 0)       (2 2))
  (body        (4 2.2)     (2 3.6))
  (hands       (0.5 3.8)   (2 2))
  (feet        (7.5 3.8)   (2 2))
  (neck        (6.25 1)    (1 1))
  (left-ring   (2.75 4.3)  (1 1))
  (right-ring  (6.25 4.3)  (1 1))
  (spare-main-hand  (2.75 0)  (1 1.9))
  (spare-off-hand   (2.75 2)  (1 1.6)))

(deftable effect-phrases
  (effect     text                             counts)
  (in-radius  "Radius: {radius}")
  (in-arc     "Reach: {radius}")
  (in-line    "Reach: {length}")
  (chain      "Strikes up to {links} enemies"  links)
  (summon     "Up to {limit} at once"          limit)
  (knockback  "Knocks back"))

(deftable modifier-phrases
  (written     text)
  ("(amount)"  "the blow"))

(deftable map-marks
  (prefab  color      named)
  (exit    "#f0c860"  t)
  (key     "#ffe9a0"  t))

(deftable controls
  (name  label  keys     pad                 order  mode)
  (map   "Map"  ("tab")  ("pad-rightstick")  22     toggle))

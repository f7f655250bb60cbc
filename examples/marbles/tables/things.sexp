(deftable grid-sheets
  (file          sheet)
  ("marble.png"  ((16 16) ((plain 0 1) (slow 1 1) (blast 2 1) (reverse 3 1)) :directions 1)))

(defprefab groove (sprite "groove.png" :centred t :flat t))
(defprefab pit (sprite "pit.png" :centred t :z-index -1))
(defprefab ball (sprite "marble.png" :centred t :idle plain))

;; These are placed in Tiled.
(defprefab course (course))
(defprefab shooter (shooter) (sprite "shooter.png" :centred t :rotates t :z-index -1))
(defprefab magnet (gadget :radius 5 :pull 70) (sprite "magnet.png" :centred t))
(defprefab bumper (gadget :radius 1.4 :bounces t) (sprite "bumper.png" :centred t))
(defprefab ring (gadget :radius 0.9 :paints t) (sprite "ring.png" :centred t :z-index 1))

(defparticles pop
  :emitters ((star :count 7 :life (0.25 0.45) :size (0.7 0.1) :speed (2 5) :drag 4
                   :color ("#ffffff" "#ffd25a"))))

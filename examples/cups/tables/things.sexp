(deftable areas
  (name       map)
  (overworld  "overworld.tmx")
  (table      "table.tmx"))

(deftable grid-sheets
  (file         sheet)
  ("stall.png"  ((24 24) ((shut 0 1) (open 1 2 :seconds 0.4) (won 3 1)) :feet (12 20))))

(defprefab stall (stall) (sprite "stall.png" :idle shut :pickable t))
(defprefab cup (cup) (sprite "cup.png" :pickable t))
(defprefab ball (sprite "ball.png" :z-index -1))

(defparticles confetti
  :emitters ((star :count 24 :life (0.5 0.9) :size (0.5 0.1) :speed (2 6) :drag 3
                   :color ("#ffffff" "#ffd25a"))))

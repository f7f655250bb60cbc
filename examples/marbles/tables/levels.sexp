;;; Played in this order. Each map has a `course`, whose path is a polyline, and a `shooter`.

(deftable areas
  (name     label            map)
  (lawn     "The Lawn"       "lawn.tmx")
  (hedges   "The Hedges"     "hedges.tmx")
  (orchard  "The Orchard"    "orchard.tmx")
  (maze     "The Maze"       "maze.tmx"))

(deftable levels
  (area     marbles  speed  colors)
  (lawn     60       1.7    ("#f0584e" "#4f9cf5" "#f5d442"))
  (hedges   75       1.9    ("#f0584e" "#4f9cf5" "#f5d442" "#f4f4f4"))
  (orchard  90       2.0    ("#f0584e" "#4f9cf5" "#f5d442" "#f4f4f4"))
  (maze     100      2.1    ("#f0584e" "#4f9cf5" "#f5d442" "#f4f4f4" "#c06cf0")))

;; Each new marble draws one of the rows whose condition holds. Its name is a stance of marble.png.
(deftable power-ups
  (name     weight  if                  effects)
  (plain    100     _                   ())
  (slow     4       _                   ((push 0.3 :seconds 6) (float-text "Slow") (sound power)))
  (blast    3       (any (danger 0.4) (tally failures))
                                        ((blast 2.6) (shake 0.6) (sound power)))
  (reverse  7       (danger 0.55)       ((push -4 :seconds 2) (float-text "Back") (sound power))))

(defrules scores :tally score)

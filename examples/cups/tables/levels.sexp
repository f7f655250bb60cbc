;;; Each level is a stall on the overworld's map. Its shuffle is effects, so `repeat`, `one-of`
;;; and `when` combine the moves: swap, feint, rotate, mirror and pass-ball.

(deflevel meadow :label "The Meadow" :cups 3 :rounds 2
  :shuffle (repeat 5 (swap :seconds 0.55)))

(deflevel mill :label "The Mill" :after (meadow) :cups 3
  :shuffle (repeat (7 8) (one-of (3 (swap :seconds 0.4)) (1 (rotate :seconds 0.6)))))

(deflevel ferry :label "The Ferry" :after (meadow) :cups 4
  :shuffle (repeat (7 8) (one-of (3 (swap :seconds 0.42)) (2 (feint :seconds 0.45)))))

(deflevel market :label "The Market" :after (mill) :cups 4
  :shuffle (repeat 8 (one-of (2 (swap :seconds 0.48 :pairs 2)) (1 (mirror :seconds 0.6))
                             (1 (swap :seconds 0.32)))))

(deflevel cellar :label "The Cellar" :after (ferry) :cups 5
  :shuffle (repeat 2 (repeat 4 (swap :seconds 0.36)) (pass-ball :seconds 0.35)
                     (rotate :seconds 0.55 :by 2)))

(deflevel tower :label "The Conjuror" :after (market cellar) :cups 5 :on-won (win)
  :shuffle (repeat (12 14)
             (one-of (4 (swap :seconds 0.27)) (2 (swap :seconds 0.4 :pairs 2))
                     (2 (feint :seconds 0.3)) (1 (mirror :seconds 0.5))
                     (1 (pass-ball :seconds 0.25)))))

(defrules scores :tally misses :lowest-first t)

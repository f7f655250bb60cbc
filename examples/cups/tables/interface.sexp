(defrules interface
  :font "font.png" :pixel-art t :art-scale 0.5
  :text "#f0ead6" :heading "#ffd25a" :faint "#a8a890"
  :victory-text "The Conjuror bows. Nobody has kept up with him before.")

(deftable grid-fonts
  (picture     cell    characters)
  ("font.png"  (6 9)   " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'+-/%()×·_"))

(deftable interface-art
  (name            picture               border)
  (panel           "panel.png"           3)
  (tooltip         "panel.png"           3)
  (button          "button.png"          3)
  (button-hover    "button-hover.png"    3)
  (button-pressed  "button-hover.png"    3))

(defrules camera :mode fit :pixel-art t)

(deftable controls
  (name      label       keys                    pad)
  (pick      "Choose"    ("mouse-left" "space")  ("pad-a"))
  (previous  "Previous"  ("left" "a")            ("pad-dpleft"))
  (next      "Next"      ("right" "d")           ("pad-dpright")))

(deftable tips
  (name   text)
  (ball   "Watch the ball, and choose its cup. Win every round at a stall to open the road.")
  (misses "Beat the Conjuror with as few misses as you can."))

(deftable sounds
  (name   volume  pitch)
  (slide  0.3     (0.9 1.15))
  (right  0.6     1)
  (wrong  0.6     1))

(defrules interface
  :font "font.png" :pixel-art t :art-scale 0.5
  :text "#f0ead6" :heading "#ffd25a" :faint "#a8a890"
  :victory-text "Not one marble is left in the garden.")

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
  (name   label            keys                    pad)
  (fire   "Shoot"          ("mouse-left" "space")  ("pad-a"))
  (swap   "Swap marbles"   ("mouse-right" "s")     ("pad-b")))

(deftable tips
  (name     text)
  (three    "Aim with the mouse or a stick. Three of a colour pop. Stop the chain before the pit.")
  (gaps     "A gap with one colour at both ends snaps shut. If that pops, it is a combo.")
  (marks    "Pop a marked marble to slow the chain, turn it back, or blast it.")
  (objects  "Magnets bend a shot, bumpers bounce it, and rings paint it."))

(deftable sounds
  (name   volume  pitch       reach)
  (shoot  0.4     (0.95 1.05) 200)
  (click  0.5     (0.9 1.1)   200)
  (pop    0.6     1           200)
  (power  0.6     1           200)
  (fail   0.6     1           200))

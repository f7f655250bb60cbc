(defrules interface :seat-size (640 700)
  :font "font.fnt" :pixel-art t :art-scale 0.5 :play-music tune
  :text "#d6dcf0" :heading "#f2d24b" :faint "#8089a8"
  :victory-text "Eighty lines, and the well is still open.")

(deftable interface-art
  (name            picture               border)
  (panel           "panel.png"           3)
  (tooltip         "panel.png"           3)
  (button          "button.png"          3)
  (button-hover    "button-hover.png"    3)
  (button-pressed  "button-hover.png"    3))

(deftable controls
  (name        label         keys             pad)
  (move-left   "Move left"   ("left" "a")     ("pad-dpleft"))
  (move-right  "Move right"  ("right" "d")    ("pad-dpright"))
  (turn        "Turn"        ("up" "w" "x")   ("pad-a"))
  (turn-back   "Turn back"   ("z")            ("pad-b"))
  (hurry       "Fall faster" ("down" "s")     ("pad-dpdown"))
  (drop        "Drop"        ("space")        ("pad-dpup")))

(deftable tips
  (name   text)
  (rows   "Fill a row to clear it. Four at once score most.")
  (speed  "Every eight rows, the pieces fall faster. Clear level 10 to win."))

(deftable sounds
  (name   volume  bus)
  (turn   0.3     effects)
  (land   0.6     effects)
  (clear  0.6     effects)
  (level  0.6     effects)
  (tune   0.35    music))
